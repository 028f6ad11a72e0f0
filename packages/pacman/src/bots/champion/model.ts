import { Glance, type PacmanState, pacman } from "../../index.ts";

/** A state that a search writes over again and again, with a glance at it. */
export class Model {
  readonly glance = new Glance();

  constructor(readonly state: PacmanState) {
    this.glance.at(state);
  }

  get ghostsScore(): number {
    return pacman.score(this.state, 1);
  }

  /** Pac-Man's score, less the ghosts'. */
  get margin(): number {
    return pacman.score(this.state, 0) - this.ghostsScore;
  }

  copy(): Model {
    return new Model(pacman.clone(this.state));
  }

  /** Becomes what follows from `before` by these moves. One call is one node. */
  follow(before: Model, move: number, ghostMoves: readonly number[]): this {
    pacman.step(pacman.clone(before.state, this.state), [move, ghostMoves]);
    this.glance.at(this.state);
    return this;
  }
}
