import { deriveWords } from "./seed.ts";

const WORD_RANGE = 0x1_0000_0000;

const rotateLeft = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** A seeded generator (xoshiro128**, by Blackman and Vigna) that gives the same numbers in every engine. */
export class Random {
  // Four fields, as a typed array costs more to make and to read.
  private constructor(
    private s0: number,
    private s1: number,
    private s2: number,
    private s3: number,
  ) {}

  /** Each pair of seed and stream name starts a sequence that says nothing about any other. */
  static fromSeed(seed: number, stream = ""): Random {
    const words = deriveWords(seed, `stream/${stream}`);
    return new Random(words[0], words[1], words[2], words[3]);
  }

  /** Returns the copy, which is `into` if that is given. */
  clone(into?: Random): Random {
    if (!into) return new Random(this.s0, this.s1, this.s2, this.s3);
    into.s0 = this.s0;
    into.s1 = this.s1;
    into.s2 = this.s2;
    into.s3 = this.s3;
    return into;
  }

  uint32(): number {
    const { s0, s1 } = this;
    const s2 = this.s2 ^ s0;
    const s3 = this.s3 ^ s1;
    this.s0 = s0 ^ s3;
    this.s1 = s1 ^ s2;
    this.s2 = s2 ^ (s1 << 9);
    this.s3 = rotateLeft(s3, 11);
    return Math.imul(rotateLeft(Math.imul(s1, 5), 7), 9) >>> 0;
  }

  /** At least 0, and below 1. */
  fraction(): number {
    return ((this.uint32() >>> 11) * WORD_RANGE + this.uint32()) / (Number.MAX_SAFE_INTEGER + 1);
  }

  /** An integer from 0 to `count - 1`, for a count from 1 to 2^32. */
  below(count: number): number {
    if (!(count >= 1 && count <= WORD_RANGE)) throw new RangeError(`cannot choose among ${count} values`);
    let word = this.uint32();
    // Words past the last whole multiple of `count` would favour the low values. The first test spares a division.
    while (word > WORD_RANGE - count && word >= WORD_RANGE - (WORD_RANGE % count)) word = this.uint32();
    // This is exactly `word % count`, which V8 computes more slowly.
    return (word - Math.floor(word / count) * count) >>> 0;
  }

  /** An integer from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** In place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const chosen = this.below(last + 1);
      const item = items[chosen];
      items[chosen] = items[last];
      items[last] = item;
    }
    return items;
  }
}
