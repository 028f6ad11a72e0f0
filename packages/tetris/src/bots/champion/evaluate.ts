import { type TetrisState, tetris } from "../../index.ts";
import { Stack } from "./stack.ts";
import { WEIGHTS } from "./weights.ts";

/** More than any lead in points. */
const VICTORY = 1e9;

/** Says what positions are worth to one seat. */
export class Evaluator {
  private readonly ownStack: Stack;
  private readonly otherStack: Stack;

  /** `greed` is how much a point that is scored counts, against one that a stack promises. */
  constructor(
    private readonly seat: number,
    private readonly greed = 1,
  ) {
    this.ownStack = new Stack(seat);
    this.otherStack = new Stack(1 - seat);
  }

  worthOf(state: TetrisState): number {
    const { seat } = this;
    const lead = tetris.score(state, seat) - tetris.score(state, 1 - seat);
    const outcome = tetris.outcome(state);
    if (outcome) return lead + VICTORY * (outcome.ranks[1 - seat] - outcome.ranks[seat]);
    return this.greed * lead + this.ownStack.worthIn(state) - WEIGHTS.otherStack * this.otherStack.worthIn(state);
  }
}
