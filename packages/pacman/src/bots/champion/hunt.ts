import type { Random } from "@agon/core";
import type { Glance } from "../../index.ts";
import type { Atlas } from "./atlas.ts";
import type { Model } from "./model.ts";
import { picket } from "./picket.ts";
import type { Tally } from "./tally.ts";
import { Territory } from "./territory.ts";
import { HUNT } from "./weights.ts";

/** One of Pac-Man's moves, and how likely the ghosts think it. */
interface Guess {
  readonly move: number;
  readonly chance: number;
}

/** The ghosts in one level: they look for the three moves that together leave Pac-Man the least room. */
export class Hunt {
  private readonly territory: Territory;
  /** The cells that he could have stepped to in the last turn, but that a ghost could have too. */
  private exposed: number[] = [];

  /** `boldness` counts the times that he came within a ghost's reach when he did not have to. */
  constructor(
    private readonly atlas: Atlas,
    private readonly boldness: Tally,
    private readonly chance: Random,
    private readonly nodes: number,
  ) {
    this.territory = new Territory(atlas);
  }

  /** Starts from a plain chase, and changes one ghost's move at a time for as long as that helps. */
  choose(now: Model): number[] {
    const { atlas } = this;
    const { pacman, ghosts } = now.glance;
    const guesses = this.guess(now.glance);
    if (this.boldness.rate > HUNT.carelessRate) return picket(atlas, now.glance);
    const next = now.copy();
    let best = ghosts.map((cell) => atlas.towards(cell, pacman));
    let triesLeft = Math.floor(this.nodes / guesses.length) - 1;
    if (triesLeft < 1) return best;
    let least = this.costOf(best, guesses, now, next);
    for (let ghost = 0, settled = 0; settled < 3; ghost = (ghost + 1) % 3, settled++) {
      const tried = best[ghost];
      for (const move of atlas.moves[ghosts[ghost]]) {
        if (move === tried) continue;
        if (triesLeft-- === 0) return best;
        const moves = best.map((kept, index) => (index === ghost ? move : kept));
        const cost = this.costOf(moves, guesses, now, next);
        if (cost >= least) continue;
        [best, least, settled] = [moves, cost, 0];
      }
    }
    return best;
  }

  /** His moves are alike to them, but that he comes within their reach only as often as he has so far. */
  private guess(now: Glance): Guess[] {
    const { atlas, boldness } = this;
    if (this.exposed.length > 0) boldness.add(now.wasTouched || this.exposed.includes(now.pacman));
    const moves = atlas.moves[now.pacman];
    const landings = moves.map((move) => atlas.landing(now, move));
    const isExposed = (cell: number): boolean => now.ghosts.some((ghost) => atlas.from(ghost)[cell] <= 1);
    const exposed = landings.filter(isExposed);
    const safeCount = moves.length - exposed.length;
    const hasChoice = now.immunity === 0 && now.freezeSteps === 0 && exposed.length > 0 && safeCount > 0;
    // With a shield it may be a plan, and says nothing of his habits.
    this.exposed = hasChoice && now.shields === 0 ? exposed : [];
    return moves.map((move, index) => {
      if (!hasChoice) return { move, chance: 1 / moves.length };
      return {
        move,
        chance: isExposed(landings[index]) ? boldness.rate / exposed.length : (1 - boldness.rate) / safeCount,
      };
    });
  }

  private costOf(ghostMoves: readonly number[], guesses: readonly Guess[], now: Model, next: Model): number {
    let expected = 0;
    let worst = -Infinity;
    for (const { move, chance } of guesses) {
      const cost = this.freedom(next.follow(now, move, ghostMoves).glance);
      expected += chance * cost;
      worst = Math.max(worst, cost);
    }
    return expected + HUNT.bestMoveShare * (worst - expected) + HUNT.jitter * this.chance.fraction();
  }

  /** The distances give a ghost a way to go while it bounds no part of the territory. */
  private freedom(glance: Glance): number {
    if (glance.wasTouched) return HUNT.contact;
    const { atlas } = this;
    const fromPacman = atlas.from(glance.pacman);
    let distances = 0;
    for (const ghost of glance.ghosts) distances += fromPacman[ghost];
    return Math.sqrt(this.territory.size(glance, atlas.cellCount)) + HUNT.distance * distances;
  }
}
