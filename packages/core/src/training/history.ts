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

/** The numbers of a match's actions so far. A later match reuses the memory. */
export class ActionHistory {
  private readonly fitsBytes: boolean;
  private numbers: Uint8Array | Int32Array;
  private length = 0;

  constructor(layouts: readonly TensorLayout[]) {
    this.fitsBytes = layouts.every(({ choices }) => Math.max(...choices) <= BYTE_VALUES);
    this.numbers = this.allocate(FIRST_CAPACITY);
  }

  clear(): void {
    this.length = 0;
  }

  add(actions: Int32Array, row: number, width: number): void {
    if (this.length + width > this.numbers.length) {
      const larger = this.allocate(2 * (this.length + width));
      larger.set(this.numbers);
      this.numbers = larger;
    }
    for (let part = 0; part < width; part++) this.numbers[this.length++] = actions[row * width + part];
  }

  /** Plays back an earlier history: fills the row with the numbers that follow those that this one has. */
  fillFrom(earlier: readonly number[], actions: Int32Array, row: number, width: number): void {
    for (let part = 0; part < width; part++) actions[row * width + part] = earlier[this.length + part];
  }

  toArray(): number[] {
    return Array.from(this.numbers.subarray(0, this.length));
  }

  private allocate(capacity: number): Uint8Array | Int32Array {
    return this.fitsBytes ? new Uint8Array(capacity) : new Int32Array(capacity);
  }
}
