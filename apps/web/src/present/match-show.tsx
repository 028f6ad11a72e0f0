import type { Verdict } from "@agon/core";
import { Camera } from "@agon/core/view";
import { type ReactNode, use, useMemo, useState } from "react";
import { Board } from "../board/board.tsx";
import { ResultLine } from "../board/result-line.tsx";
import { SeatChip } from "../board/seat-chip.tsx";
import { useTranslation } from "../i18n/language.ts";
import { useShortcuts } from "../keys.ts";
import { bannerAt, highlightsOf, hurryAt, LEAD_SECONDS } from "../recording/highlights.ts";
import { colorOf, type Recording } from "../recording/recording.ts";
import { scenesOf } from "../recording/scenes.ts";
import { useScan } from "../recording/use-scan.ts";
import { useStore } from "../store.ts";
import { Playback } from "../watch/playback.ts";
import { FittedName } from "./fitted-name.tsx";
import { enterFullScreen } from "./full-screen.ts";
import { type Billing, Introduction } from "./introduction.tsx";
import { ScoreBar } from "./score-bar.tsx";
import { PresentationContext, Screen } from "./screen.tsx";

function Winners({ recording, verdict }: { recording: Recording; verdict?: Verdict }): ReactNode {
  const { t, describe } = useTranslation();
  const { view } = recording.loadedGame;
  const facts = recording.result();
  if (verdict?.status === "mismatch") return <p className="winners">{t("ui.watch.doesNotVerify")}</p>;
  if (!facts) return <p className="winners">{t("ui.watch.incomplete")}</p>;
  const { winners } = describe(facts, view);
  return (
    <div className="winners" role="status">
      {winners.length > 0 && <h2>★ {t("ui.present.winner")} ★</h2>}
      {winners.map((seat) => (
        <p key={seat} className="name" style={{ color: colorOf(recording, seat) }}>
          <SeatChip seat={seat} color={colorOf(recording, seat)} />
          <FittedName name={recording.names[seat]} />
        </p>
      ))}
      <ResultLine facts={facts} view={view} />
    </div>
  );
}

interface MatchShowProps {
  readonly recording: Recording;
  readonly billing?: Billing;
  /** Past the result, and back from the introduction. */
  onNext?(): void;
  onPrevious?(): void;
}

/** One match in front of a room: its introduction, the play with banners, and the winner on the board. */
export function MatchShow({ recording, billing, onNext, onPrevious }: MatchShowProps): ReactNode {
  const { say, t } = useTranslation();
  const { isHurrying } = use(PresentationContext);
  const { length, loadedGame } = recording;
  const { frameRate } = loadedGame.game;
  const [hasBegun, setBegun] = useState(false);
  const [playback] = useState(() => new Playback(length, frameRate, false));
  const [camera] = useState(() => Object.assign(new Camera(), { isFollowing: true }));
  const sceneAt = useMemo(() => scenesOf(recording, 0), [recording]);
  const scan = useScan(recording);
  useStore(playback);
  const { frame, isPlaying, speed } = playback;
  const highlights = highlightsOf(scan);
  const isOver = frame === length;

  const playFrom = (start: number): void => {
    playback.seek(start);
    if (start < length) playback.toggle();
  };
  const leadIns = highlights.map((highlight) => highlight.frame - LEAD_SECONDS * frameRate);
  const next = (): void => {
    if (!hasBegun) {
      enterFullScreen();
      setBegun(true);
      playFrom(0);
    } else if (isOver) onNext?.();
    else if (!isPlaying) playback.toggle();
    else playFrom([...leadIns, length - LEAD_SECONDS * frameRate].find((start) => start > frame + 1) ?? length);
  };
  const previous = (): void => {
    // The highlight that has last been seen is played again.
    const start = leadIns.findLast((start) => start + LEAD_SECONDS * frameRate <= frame);
    if (!hasBegun) onPrevious?.();
    else if (frame < frameRate) setBegun(false);
    else playFrom(Math.max(0, start ?? 0));
  };
  const faster = (): void => playback.shiftSpeed(1);
  useShortcuts({ "+": faster, "=": faster, "-": () => playback.shiftSpeed(-1) });

  const hurry = (): number =>
    isHurrying && scan.isDone ? hurryAt(highlights, playback.position, frameRate, length) : 1;
  const pace = Math.round(4 * speed * Math.floor(hurry())) / 4;
  const banner = bannerAt(highlights, frame, frameRate * speed);
  return (
    <Screen onNext={next} onPrevious={previous} onPause={hasBegun && !isOver ? () => playback.toggle() : undefined}>
      {hasBegun ? (
        <div className="show">
          <h1 className="visually-hidden">{say(loadedGame.view.title)}</h1>
          <ScoreBar recording={recording} frame={frame} />
          <Board
            view={loadedGame.view}
            camera={camera}
            hasButtons={false}
            sceneAt={(time) => sceneAt(playback.advanceTo(time, hurry()))}
          >
            {banner && (
              <p
                key={`${banner.frame} ${banner.seat}`}
                className={banner.major ? "banner is-major" : "banner"}
                style={{ background: colorOf(recording, banner.seat) }}
              >
                <strong>{say(banner.banner)}</strong> <span>{recording.names[banner.seat]}</span>
              </p>
            )}
            {isOver && <Winners recording={recording} verdict={scan.verdict} />}
            {!isOver && (!isPlaying || pace !== 1) && (
              <p className="pace">{isPlaying ? `▸▸ ${pace}×` : t("ui.present.paused")}</p>
            )}
          </Board>
        </div>
      ) : (
        <Introduction recording={recording} billing={billing} />
      )}
    </Screen>
  );
}
