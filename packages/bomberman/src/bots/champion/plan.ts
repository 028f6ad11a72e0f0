import type { Random } from "@agon/core";
import { HEADING_COUNT } from "./headings.ts";

/** In place of a heading: carry the chain along the shortest way to an enemy. */
export const PURSUE = HEADING_COUNT;

export enum Bombing {
  /** Place a bomb if another goes off in range in this very frame, which leaves enemies the least warning. */
  Chain,
  Drop,
  Hold,
}

/** What to do in each of the coming frames. A new plan pursues, and chains whenever it can. */
export class Plan {
  /** By frame: a heading, or `PURSUE`. */
  readonly moves: Uint8Array;
  /** By frame: a `Bombing`. */
  readonly bombing: Uint8Array;

  constructor(private readonly length: number) {
    this.moves = new Uint8Array(length).fill(PURSUE);
    this.bombing = new Uint8Array(length);
  }

  /** Becomes what is left of `earlier` after a frame. Its last move goes on for one more. */
  follow(earlier: Plan): void {
    this.copy(earlier);
    this.moves.copyWithin(0, 1);
    this.bombing.copyWithin(0, 1);
    this.bombing[this.length - 1] = Bombing.Chain;
  }

  /** Becomes the plan that makes one move throughout. */
  keepTo(move: number): void {
    this.moves.fill(move);
    this.bombing.fill(Bombing.Chain);
  }

  /** Becomes `parent` with a change or two. */
  vary(parent: Plan, chance: Random): void {
    this.copy(parent);
    do {
      if (chance.below(4) === 0) this.varyBombing(chance);
      else this.varyMoves(chance);
    } while (chance.below(3) === 0);
  }

  private copy(other: Plan): void {
    this.moves.set(other.moves);
    this.bombing.set(other.bombing);
  }

  private varyMoves(chance: Random): void {
    const from = this.earlyFrame(chance);
    const to = chance.below(3) === 0 ? this.length : from + 1 + this.earlyFrame(chance);
    this.moves.fill(chance.below(5) === 0 ? PURSUE : chance.below(HEADING_COUNT), from, to);
  }

  private varyBombing(chance: Random): void {
    const from = this.earlyFrame(chance);
    const bombing = chance.pick([Bombing.Chain, Bombing.Drop, Bombing.Drop, Bombing.Hold]);
    this.bombing.fill(bombing, from, bombing === Bombing.Drop ? from + 1 : from + 1 + chance.below(this.length));
  }

  /** Early frames are the likelier, as there will be more turns in which to mend the late ones. */
  private earlyFrame(chance: Random): number {
    return chance.below(4) === 0 ? 0 : chance.below(1 + chance.below(this.length));
  }
}
