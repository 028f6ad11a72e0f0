import { allocateBytes, Random } from "@agon/core";

/** The seven blocks in order, at four bits each. A swap within a number is far quicker than one within an array. */
const SORTED_BAG = 0x7654321;

/** The block of each move, after a leading 0. A bag is drawn when it is first read, as a learner's matches end early. */
export class BlockList {
  readonly length: number;

  private constructor(
    private readonly types: Uint8Array,
    /** How many of `types` are filled in. */
    private drawn: number,
    private readonly random?: Random,
  ) {
    this.length = types.length;
  }

  static of(types: readonly number[]): BlockList {
    return new BlockList(Uint8Array.from(types), types.length);
  }

  /** Whole bags of the seven blocks, each shuffled. */
  static fromSeed(moves: number, seed: number): BlockList {
    return new BlockList(allocateBytes(1 + moves), 1, Random.fromSeed(seed, "tetris/blocks"));
  }

  at(time: number): number {
    if (time >= this.drawn) this.drawUpTo(time);
    return this.types[time];
  }

  toArray(): number[] {
    this.drawUpTo(this.length - 1);
    return Array.from(this.types);
  }

  private drawUpTo(time: number): void {
    const { types, random } = this;
    while (random && this.drawn <= Math.min(time, types.length - 1)) {
      let bag = SORTED_BAG;
      for (let last = 6; last > 0; last--) {
        const chosen = random.below(last + 1);
        const difference = ((bag >> (4 * last)) ^ (bag >> (4 * chosen))) & 15;
        bag ^= (difference << (4 * last)) | (difference << (4 * chosen));
      }
      for (; bag !== 0 && this.drawn < types.length; bag >>= 4) types[this.drawn++] = bag & 15;
    }
  }
}
