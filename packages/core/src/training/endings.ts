import type { Outcome } from "../contracts/game.ts";
import type { RewardMeter } from "./reward.ts";
import type { Training } from "./types.ts";

/** `ended` is 1 for each episode that is over. A row of the others is stale where it is 0. */
export interface Endings {
  readonly ended: Uint8Array;
  /** 1 if the episode reached `maxEpisodeSteps`. Unless its match ended too, all its ranks are 0 and it has no reason. */
  readonly truncated: Uint8Array;
  /** By match, then by seat. */
  readonly scores: Float64Array;
  readonly ranks: Uint8Array;
  /** An index into the training's `reasons`, or just past them. */
  readonly reasons: Uint8Array;
  /** By match, then by learner, as the reward `win`. NaN if the match was cut short. */
  readonly results: Float32Array;
}

export function createEndings(count: number, seatCount: number, learnerCount: number): Endings {
  return {
    ended: new Uint8Array(count),
    truncated: new Uint8Array(count),
    scores: new Float64Array(count * seatCount),
    ranks: new Uint8Array(count * seatCount),
    reasons: new Uint8Array(count),
    results: new Float32Array(count * learnerCount),
  };
}

/** An episode that was cut short has no outcome. */
export function writeEnding(
  {
    endings,
    training: { game, reasons },
    meters,
  }: { endings: Endings; training: Training; meters: readonly RewardMeter[] },
  row: number,
  state: unknown,
  isTruncated: boolean,
  outcome: Outcome | null,
): void {
  const seatCount = endings.ranks.length / endings.ended.length;
  endings.ended[row] = 1;
  endings.truncated[row] = Number(isTruncated);
  endings.reasons[row] = outcome ? reasons.indexOf(outcome.reason) : reasons.length;
  for (let seat = 0; seat < seatCount; seat++) {
    endings.scores[row * seatCount + seat] = outcome ? outcome.scores[seat] : game.score(state, seat);
    endings.ranks[row * seatCount + seat] = outcome ? outcome.ranks[seat] : 0;
  }
  for (const [index, meter] of meters.entries()) {
    endings.results[row * meters.length + index] = outcome ? meter.result(outcome.ranks) : Number.NaN;
  }
}
