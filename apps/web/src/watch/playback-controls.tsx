import { type ReactNode, useState } from "react";
import { useTranslation } from "../i18n/language.ts";
import { message, type Wording } from "../i18n/messages.ts";
import { useShortcuts } from "../keys.ts";
import type { TimedMark } from "../recording/scan.ts";
import { type Playback, SPEEDS } from "./playback.ts";

/** Paths on a 24 by 24 square. */
const ICONS = {
  first: "M5 5h2v14H5zM19 5v14l-10-7z",
  back: "M15.5 4.5 8 12l7.5 7.5 2-2L12 12l5.5-5.5z",
  play: "M7 4v16l13-8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  forward: "M8.5 4.5 16 12l-7.5 7.5-2-2L12 12 6.5 6.5z",
  last: "M17 5h2v14h-2zM5 5v14l10-7z",
};

function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: keyof typeof ICONS;
  label: Wording;
  onClick(): void;
}): ReactNode {
  const name = useTranslation().say(label);
  return (
    <button
      type="button"
      className={icon === "play" || icon === "pause" ? "icon primary" : "icon"}
      aria-label={name}
      title={name}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

interface PlaybackControlsProps {
  readonly playback: Playback;
  /** In order. */
  readonly marks: readonly Pick<TimedMark, "frame" | "label">[];
  /** The name of a file that a link cannot fetch. */
  readonly localFile?: string;
  /** Makes the address a link to what is on the screen. Without it, there is no link to copy. */
  updateAddress?(): void;
}

export function PlaybackControls({ playback, marks, localFile, updateAddress }: PlaybackControlsProps): ReactNode {
  const { say, t } = useTranslation();
  const { frame, length, isPlaying, speed } = playback;
  const [copy, setCopy] = useState<{ frame: number; isDone: boolean }>();
  const skip = (frames: number): void => playback.seek(playback.frame + frames);
  const copyLink = async (): Promise<void> => {
    if (!updateAddress) return;
    playback.seek(frame);
    updateAddress();
    try {
      await navigator.clipboard.writeText(location.href);
      setCopy({ frame, isDone: true });
    } catch {
      setCopy({ frame, isDone: false });
    }
  };
  const copied = copy?.frame === frame ? copy : undefined;
  useShortcuts({
    " ": () => playback.toggle(),
    ArrowLeft: ({ shiftKey }) => skip(shiftKey ? -10 : -1),
    ArrowRight: ({ shiftKey }) => skip(shiftKey ? 10 : 1),
    ArrowUp: () => playback.shiftSpeed(1),
    ArrowDown: () => playback.shiftSpeed(-1),
    Home: () => playback.seek(0),
    End: () => playback.seek(length),
    "[": () => playback.seek(marks.findLast((mark) => mark.frame < frame)?.frame ?? 0),
    "]": () => playback.seek(marks.find((mark) => mark.frame > frame)?.frame ?? length),
    l: copyLink,
  });
  return (
    <div className="playback-controls">
      <IconButton icon="first" label={message("ui.watch.firstFrame")} onClick={() => playback.seek(0)} />
      <IconButton icon="back" label={message("ui.watch.stepBack")} onClick={() => skip(-1)} />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? message("ui.watch.pause") : message("ui.watch.play")}
        onClick={() => playback.toggle()}
      />
      <IconButton icon="forward" label={message("ui.watch.stepForward")} onClick={() => skip(1)} />
      <IconButton icon="last" label={message("ui.watch.lastFrame")} onClick={() => playback.seek(length)} />
      <select
        aria-label={t("ui.watch.speed")}
        value={speed}
        onChange={({ target }) => playback.setSpeed(Number(target.value))}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
      <span className="counter">
        {frame} / {length}
      </span>
      <span className="now">
        {marks.flatMap((mark) => (mark.frame === frame ? [say(mark.label)] : [])).join(" · ")}
      </span>
      <button type="button" hidden={!updateAddress} onClick={copyLink}>
        {t(copied?.isDone && localFile === undefined ? "ui.watch.copied" : "ui.watch.copyLink")}
      </button>
      <small className="copy-note" aria-live="polite">
        {copied?.isDone === false && t("ui.watch.copyRefused")}
        {copied?.isDone && localFile !== undefined && t("ui.watch.copiedLocal", { file: localFile })}
      </small>
    </div>
  );
}
