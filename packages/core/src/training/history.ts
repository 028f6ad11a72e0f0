// A match is copied by playing it again, as a bot's mind cannot be copied in any other way.
import type { SeedPosition } from "./episode-seeds.ts";
import type { TensorLayout } from "./types.ts";

/** All that fixes one row of a vector environment, as plain JSON. */
export interface Snapshot extends SeedPosition {
  /** As a policy is told it. */
  readonly matchNumber: number;
  /** The number of calls to `step` in this match. */
  readonly steps: number;
  /** Those of the learners' and the policies' actions, in the order in which they were given. */
  readonly numbers: readonly number[];
  /** With `record`, every seat's action in each frame, so that it does not matter what the bots answer this time. */
  readonly frames?: readonly (readonly unknown[])[];
  readonly checksum: number;
}

const FIRST_CAPACITY = 256;
const BYTE_VALUES = 256;

/**
 * The numbers of each match's actions so far. The nth numbers of all the matches lie side by side, so that a step of the
 * batch writes to few lines of the processor's cache.
 */
export class ActionHistory {
  private readonly fitsBytes: boolean;
  private readonly lengths: Int32Array;
  private numbers: Uint8Array | Int32Array;

  constructor(
    layouts: readonly TensorLayout[],
    private readonly count: number,
  ) {
    this.fitsBytes = layouts.every(({ choices }) => Math.max(...choices) <= BYTE_VALUES);
    this.lengths = new Int32Array(count);
    this.numbers = this.allocate(FIRST_CAPACITY);
  }

  clear(row: number): void {
    this.lengths[row] = 0;
  }

  add(actions: Int32Array, row: number, width: number): void {
    const { count } = this;
    const length = this.lengths[row];
    if ((length + width) * count > this.numbers.length) this.grow(2 * (length + width));
    const { numbers } = this;
    for (let part = 0; part < width; part++) numbers[(length + part) * count + row] = actions[row * width + part];
    this.lengths[row] = length + width;
  }

  /** Plays back an earlier history: fills the row with the numbers that follow those that this one has. */
  fillFrom(earlier: readonly number[], actions: Int32Array, row: number, width: number): void {
    for (let part = 0; part < width; part++) actions[row * width + part] = earlier[this.lengths[row] + part];
  }

  toArray(row: number): number[] {
    return Array.from({ length: this.lengths[row] }, (_, index) => this.numbers[index * this.count + row]);
  }

  private grow(capacity: number): void {
    const larger = this.allocate(capacity);
    larger.set(this.numbers);
    this.numbers = larger;
  }

  private allocate(capacity: number): Uint8Array | Int32Array {
    return this.fitsBytes ? new Uint8Array(capacity * this.count) : new Int32Array(capacity * this.count);
  }
}
