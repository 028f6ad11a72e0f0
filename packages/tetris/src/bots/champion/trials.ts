import { type TetrisAction, type TetrisState, tetris } from "../../index.ts";

/** Tries out placements for one turn, and counts them: each is a node. */
export class Trials {
  private readonly actions: (TetrisAction | null)[] = [null, null];
  private spare?: TetrisState;

  constructor(private nodesLeft: number) {}

  /** Sets aside this many nodes. Once it has had to refuse, the turn's search is over. */
  reserve(nodes: number): boolean {
    this.nodesLeft -= nodes;
    return this.nodesLeft >= 0;
  }

  /** The state after a placement by the seat to act. The next call overwrites it. */
  after(state: TetrisState, action: TetrisAction): TetrisState {
    this.spare = tetris.clone(state, this.spare);
    this.actions[0] = this.actions[1] = action;
    tetris.step(this.spare, this.actions);
    return this.spare;
  }
}
