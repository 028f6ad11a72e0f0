// An opponent that is a function of many observations at once, such as an earlier copy of the learner's network.
import { InputError } from "../input/error.ts";
import {
  createObservations,
  type ObservationEncoder,
  type ObservationLayout,
  type Observations,
} from "./observation.ts";
import { describeWrongChoice, findWrongChoice } from "./tensors.ts";

/** The turns that wait for one seat's policy. Only the first `count` rows of each array are in use. */
export interface PolicyBatch {
  readonly seat: number;
  readonly layout: ObservationLayout;
  readonly count: number;
  /** The match of each row. */
  readonly matches: Int32Array;
  readonly seeds: Float64Array;
  /** Rises with each new match in a row, even if it has the same seed. */
  readonly matchNumbers: Int32Array;
  readonly observation: Observations;
  readonly masks: Uint8Array;
  /** For the policy to fill. */
  readonly actions: Int32Array;
}

export type BatchPolicy = (batch: PolicyBatch) => void;

interface MatchInPlay {
  readonly state: unknown;
  readonly seed: number;
  readonly matchNumber: number;
}

/** Gathers one seat's turns from all the matches, and asks its policy about them in one call. */
export class PolicySeat {
  /** The action that each match holds, by match. */
  readonly actions: Int32Array;
  private readonly batch: { -readonly [Key in keyof PolicyBatch]: PolicyBatch[Key] };

  constructor(
    readonly seat: number,
    readonly encoder: ObservationEncoder,
    private readonly policy: BatchPolicy,
    matchCount: number,
  ) {
    const { layout } = encoder;
    this.actions = new Int32Array(matchCount * layout.choices.length);
    this.batch = {
      seat,
      layout,
      count: 0,
      matches: new Int32Array(matchCount),
      seeds: new Float64Array(matchCount),
      matchNumbers: new Int32Array(matchCount),
      observation: createObservations(layout, matchCount),
      masks: new Uint8Array(matchCount * encoder.maskSize),
      actions: this.actions.slice(),
    };
  }

  get hasTurns(): boolean {
    return this.batch.count > 0;
  }

  addTurn(match: number, { state, seed, matchNumber }: MatchInPlay): void {
    const { batch, encoder } = this;
    const row = batch.count++;
    batch.matches[row] = match;
    batch.seeds[row] = seed;
    batch.matchNumbers[row] = matchNumber;
    encoder.encodeWithMask(state, batch.observation, batch.masks, row);
  }

  answerTurns(): void {
    const { count, matches, actions, layout } = this.batch;
    if (count === 0) return;
    const width = layout.choices.length;
    this.policy(this.batch);
    this.dropTurns();
    const at = findWrongChoice(layout.choices, actions, count);
    if (at >= 0)
      throw new InputError(`the policy in seat ${this.seat}: ${describeWrongChoice(layout.choices, actions, at)}`);
    for (let row = 0; row < count; row++) {
      for (let part = 0; part < width; part++) this.actions[matches[row] * width + part] = actions[row * width + part];
    }
  }

  dropTurns(): void {
    this.batch.count = 0;
  }
}
