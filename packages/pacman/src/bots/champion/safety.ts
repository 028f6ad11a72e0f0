import { type Atlas, MOVE_COUNT, STAY } from "./atlas.ts";
import type { Model } from "./model.ts";
import type { Reputation } from "./reputation.ts";
import { Territory } from "./territory.ts";
import { SAFETY } from "./weights.ts";

/** Tries each of Pac-Man's moves against the best answer of ghosts that have seen it. */
export class Safety {
  /** What the last search did not need. */
  nodesLeft = 0;
  private readonly territory: Territory;

  constructor(private readonly atlas: Atlas) {
    this.territory = new Territory(atlas);
  }

  /** By move, the share of his stake that it puts at risk. All are 0 if the nodes do not suffice to tell. */
  risks(now: Model, { contactsPerStep, doChase }: Reputation, nodes: number): Float64Array {
    this.nodesLeft = nodes;
    const ability = Math.min(1, contactsPerStep / SAFETY.ableContactRate);
    // Ghosts that keep away never end a stand-off, so any fear of them could hold him back for good.
    const fear = Math.max(doChase ? SAFETY.leastFear : 0, ability * SAFETY.mostFear);
    const risks = new Float64Array(MOVE_COUNT);
    const next = now.copy();
    for (const move of this.atlas.moves[now.glance.pacman]) {
      const answers = this.answersTo(now, move);
      if (answers.length > this.nodesLeft) return risks.fill(0);
      this.nodesLeft -= answers.length;
      let least = SAFETY.ampleTerritory;
      for (const answer of answers) {
        const { glance } = next.follow(now, move, answer);
        if (glance.wasTouched) least = 0;
        else if (!glance.isOver) least = this.territory.size(glance, least);
      }
      const tightness = 1 - Math.sqrt(least / SAFETY.ampleTerritory);
      risks[move] = fear * tightness * tightness + (least === 0 ? 1 : 0);
    }
    return risks;
  }

  /** Each way for all three ghosts to close in on where the move takes him, or to stand in his path. */
  private answersTo({ glance }: Model, move: number): number[][] {
    const { atlas } = this;
    const passed = atlas.after(glance.pacman, move);
    const toLanding = atlas.from(atlas.landing(glance, move));
    const [first, second, third] = glance.ghosts.map((cell) => {
      const threats = atlas.moves[cell].filter((threat) => {
        const next = atlas.after(cell, threat);
        return toLanding[next] < toLanding[cell] || toLanding[next] === 0 || next === passed;
      });
      return threats.length > 0 ? threats : [STAY];
    });
    const answers: number[][] = [];
    for (const a of first) for (const b of second) for (const c of third) answers.push([a, b, c]);
    return answers;
  }
}
