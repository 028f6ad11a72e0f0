import type { UnscaledScene } from "@agon/core/view";
import { language } from "../i18n/language.ts";
import type { Recording } from "./recording.ts";

/** Gives one seat's sight of any position between frames, and observes each frame once while it plays forwards. */
export function scenesOf(recording: Recording, seat: number): (position: number) => UnscaledScene {
  const { game, view } = recording.loadedGame;
  let kept = { first: 0, frame: -1, next: -1, observations: [] as unknown[], past: [] as unknown[] };
  return (position) => {
    const frame = Math.floor(position);
    const next = Math.min(frame + 1, recording.length);
    if (frame !== kept.frame || next !== kept.next) {
      const first = Math.max(0, frame - (view.memory ?? 0));
      const observations = Array.from(
        { length: next - first + 1 },
        (_, index) => kept.observations[first + index - kept.first] ?? recording.observe(first + index, seat),
      );
      kept = { first, frame, next, observations, past: observations.slice(0, frame - first) };
    }
    return {
      briefing: recording.briefing(seat),
      from: kept.observations[frame - kept.first],
      // On a frame itself, not even a glance may tell of the next move.
      to: kept.observations[(position === frame ? frame : next) - kept.first],
      fraction: position - frame,
      past: kept.past,
      names: recording.names,
      say: language.say,
      seconds: position / game.frameRate,
    };
  };
}
