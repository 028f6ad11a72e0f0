import type { Glance } from "../../index.ts";
import { type Atlas, UNREACHABLE } from "./atlas.ts";
import { Tally } from "./tally.ts";
import { SAFETY } from "./weights.ts";

/** What Pac-Man has seen of the ghosts in this match. */
export class Reputation {
  private readonly contacts = new Tally(SAFETY.trustedSteps);
  /** Of the ghosts' moves, those that brought them no nearer to him. */
  private readonly idleMoves = new Tally(SAFETY.distrustedMoves);
  private last: Glance | undefined;

  get contactsPerStep(): number {
    return this.contacts.rate;
  }

  get doChase(): boolean {
    return this.idleMoves.rate < SAFETY.idleRate;
  }

  /** Call it with each turn's glance, which it keeps until the next. */
  note(atlas: Atlas, now: Glance): void {
    const { last } = this;
    this.last = now;
    this.contacts.add(now.wasTouched);
    if (last?.level !== now.level || last.freezeSteps > 0) return;
    const toPacman = atlas.from(last.pacman);
    for (let ghost = 0; ghost < 3; ghost++) {
      const before = toPacman[last.ghosts[ghost]];
      // A ghost that is walled off from him shows nothing of its will.
      if (before !== UNREACHABLE) this.idleMoves.add(toPacman[now.ghosts[ghost]] >= before);
    }
  }
}
