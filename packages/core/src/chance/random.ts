import { deriveWords } from "./seed.ts";

const WORD_RANGE = 0x1_0000_0000;

const rotateLeft = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** A seeded generator (xoshiro128**, by Blackman and Vigna) that gives the same numbers in every engine. */
export class Random {
  private constructor(private readonly words: Int32Array) {}

  /** Each pair of seed and stream name starts a sequence that says nothing about any other. */
  static fromSeed(seed: number, stream = ""): Random {
    return new Random(deriveWords(seed, `stream/${stream}`));
  }

  /** Returns the copy, which is `into` if that is given. */
  clone(into?: Random): Random {
    if (!into) return new Random(this.words.slice());
    into.words.set(this.words);
    return into;
  }

  uint32(): number {
    const { words } = this;
    const result = Math.imul(rotateLeft(Math.imul(words[1], 5), 7), 9);
    const shifted = words[1] << 9;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= shifted;
    words[3] = rotateLeft(words[3], 11);
    return result >>> 0;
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
    // `>>> 0` tells V8 that this is a division of integers, which is several times as fast.
    return count === WORD_RANGE ? word : (word >>> 0) % (count >>> 0);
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
