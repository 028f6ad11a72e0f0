import { NUMBERS_PER_HERO } from "../engine/packed.ts";
import type { PackedAction } from "../types.ts";

/** The points of a packed action, in its order. */
export enum Order {
  Move,
  Shoot,
  Meteor,
}

/** A bot's orders in the packed form, which it reuses. Lists of points would take many lines of the processor's cache. */
export class OrderWriter {
  readonly packed: PackedAction;

  constructor(private readonly heroCount: number) {
    this.packed = new Float64Array(NUMBERS_PER_HERO * heroCount);
  }

  /** Orders nothing. */
  clear(): void {
    const { packed, heroCount } = this;
    for (let at = 0; at < 6 * heroCount; at++) packed[at] = -1;
    for (let at = 6 * heroCount; at < packed.length; at++) packed[at] = 0;
  }

  /** `index` is the hero's place in its faction. */
  point(order: Order, index: number, x: number, y: number): void {
    const at = 2 * (order * this.heroCount + index);
    this.packed[at] = x;
    this.packed[at + 1] = y;
  }

  flash(index: number, flashes: boolean): void {
    this.packed[6 * this.heroCount + index] = Number(flashes);
  }
}
