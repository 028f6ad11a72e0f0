import { z } from "zod";
import type { Game } from "../contracts/game.ts";
import { InputError, preview, withErrorContext } from "../input/error.ts";
import { configObject, validate } from "../input/schema.ts";
import { isRecord } from "../input/text.ts";

/** A weight that is left out is 0. */
export interface RewardWeights {
  /** For the change in the seat's score. */
  readonly score?: number;
  /** For the change in its lead over the best seat of another team. */
  readonly margin?: number;
  /** For the result, in the last step: 1 for a win, 0 for a draw and -1 for a loss. */
  readonly win?: number;
}

export type Reward = keyof RewardWeights | RewardWeights;

const weight = z.number().default(0);
const weightsSchema = configObject({ score: weight, margin: weight, win: weight });
const KINDS = Object.keys(weightsSchema.shape);

function weightsOf(reward: Reward): Required<RewardWeights> {
  if (typeof reward === "string" ? !KINDS.includes(reward) : !isRecord(reward)) {
    throw new InputError(`must be one of ${KINDS.join(", ")}, or a weight for each of them, not ${preview(reward)}`);
  }
  const weights = validate(weightsSchema, typeof reward === "string" ? { [reward]: 1 } : reward);
  if (Object.values(weights).every((each) => each === 0)) throw new InputError("at least one weight must not be 0");
  return weights;
}

/** One seat's rewards in any number of matches. */
export class RewardMeter {
  private readonly weights: Required<RewardWeights>;
  /** The seats of the other teams. */
  private readonly rivals: readonly number[];
  /** By match: the weighted score and margin, as they stood at the last reward. */
  private readonly totals: Float64Array;

  /** `sample` is any state of a match with these seats. */
  constructor(
    private readonly game: Game,
    sample: unknown,
    private readonly seat: number,
    reward: Reward = "score",
    count = 1,
  ) {
    this.weights = withErrorContext("reward", () => weightsOf(reward));
    const seats = game.seats(sample);
    this.rivals = [...seats.keys()].filter((other) => seats[other].team !== seats[seat].team);
    this.totals = new Float64Array(count);
  }

  /** Later rewards count from this state. */
  start(state: unknown, row: number): void {
    const { game, weights, rivals } = this;
    const score = game.score(state, this.seat);
    let total = weights.score * score;
    if (weights.margin !== 0) {
      let best = rivals.length > 0 ? -Infinity : 0;
      for (let index = 0; index < rivals.length; index++) best = Math.max(best, game.score(state, rivals[index]));
      total += weights.margin * (score - best);
    }
    this.totals[row] = total;
  }

  /** Writes what the seat has earned since the last call. `ranks` are given if the match has ended. */
  write(state: unknown, rewards: Float32Array, row: number, ranks?: readonly number[]): void {
    const before = this.totals[row];
    this.start(state, row);
    rewards[row] = this.totals[row] - before + (ranks ? this.weights.win * this.result(ranks) : 0);
  }

  /** From -1 to 1: the share of its rivals that the seat beat, less the share that beat it. */
  result(ranks: readonly number[]): number {
    const { rivals, seat } = this;
    return rivals.reduce((sum, rival) => sum + Math.sign(ranks[rival] - ranks[seat]), 0) / Math.max(1, rivals.length);
  }
}
