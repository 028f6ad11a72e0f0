const doubleBits = new DataView(new ArrayBuffer(8));

/** Folds numbers into a 32-bit digest, in order. Replays store these, so the arithmetic must never change. */
export class Checksum {
  private hash = 0x811c9dc5;

  /** Takes any number at its full precision; 0 and -0 count as the same. */
  add(value: number | boolean): this {
    const number = Number(value);
    if ((number | 0) === number) return this.mix(number);
    doubleBits.setFloat64(0, number);
    return this.mix(doubleBits.getInt32(0)).mix(doubleBits.getInt32(4));
  }

  addAll(values: ArrayLike<number | boolean>): this {
    for (let index = 0; index < values.length; index++) this.add(values[index]);
    return this;
  }

  get value(): number {
    return this.hash >>> 0;
  }

  private mix(word: number): this {
    const product = Math.imul(this.hash ^ word, 0x9e3779b1);
    this.hash = product ^ (product >>> 15);
    return this;
  }
}
