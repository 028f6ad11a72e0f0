import { type TetrisAction, type TetrisState, tetris } from "../../index.ts";

/** A way that the match may go: the placement that begins it, where it has got to, and what that is worth. */
export interface Line {
  readonly first: TetrisAction;
  readonly state: TetrisState;
  readonly worth: number;
}

/** The best few of the lines that it is offered, best first. */
export class Beam {
  readonly lines: Line[] = [];

  /** It makes its copies of states in `spares`, and puts back those that it drops. */
  constructor(
    private readonly width: number,
    private readonly spares: TetrisState[],
  ) {}

  offer(first: TetrisAction, state: TetrisState, worth: number): void {
    const { lines, spares, width } = this;
    let place = lines.length;
    while (place > 0 && lines[place - 1].worth < worth) place--;
    // Lines of the very same worth are mostly alike, and would crowd out the others.
    if (place === width || (place > 0 && lines[place - 1].worth === worth)) return;
    if (lines.length === width) spares.push(lines[width - 1].state);
    for (let index = Math.min(lines.length, width - 1); index > place; index--) lines[index] = lines[index - 1];
    lines[place] = { first, state: tetris.clone(state, spares.pop()), worth };
  }

  /** Empties the beam, so that its states can be used again. */
  release(): void {
    for (const { state } of this.lines.splice(0)) this.spares.push(state);
  }
}
