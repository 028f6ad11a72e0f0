// One Bradley-Terry fit of all that a table's players have played, also those that have been replaced.
import { type RatedPairing, SparseFit, type Strength } from "@agon/arena/hosting";
import type { Player, Players } from "./players.ts";

/** A later player of a team is credited with this many draws against the one before. Old versions keep no other weight. */
const PREDECESSOR_DRAWS = 2;
/** The variance of the teams' strengths in log-odds, until they have played. It weighs as much as so many teams. */
const ASSUMED_SPREAD = { variance: 5, teams: 2 };
/** The fit is made again if it shows a spread that is off by this factor. */
const SPREAD_TOLERANCE = 1.03;
const MAX_FITS = 8;
/** In simulations, the estimate of the spread falls short by about this factor. */
const SPREAD_MARGIN = 1.07;
/** Its relative error is about this, over the square root of the number of teams. */
const SPREAD_DOUBT = 4.5;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const numbersOf = (players: readonly Player[]): number[] => players.map(({ number }) => number);

/** So many draws against a known player leave about this variance: 4 / draws + 4 / draws². */
const drawsFor = (variance: number): number => (2 + 2 * Math.sqrt(1 + variance)) / variance;

/** The variance that these strengths show, if they were fitted with `assumed`. Each counts as far as it is known. */
function spreadOf(strengths: readonly Strength[], assumed: number): number {
  const mean = sum(strengths.map(({ value }) => value)) / strengths.length;
  const squares = sum(strengths.map(({ value }) => (value - mean) ** 2));
  const known = sum(strengths.map(({ deviation }) => Math.max(0, 1 - deviation ** 2 / assumed)));
  return (squares + ASSUMED_SPREAD.teams * ASSUMED_SPREAD.variance) / (known + ASSUMED_SPREAD.teams);
}

/**
 * A team's first player is credited with draws against an imaginary one, as in a tournament. But matches between
 * neighbours say little of how far the top is from the bottom, and a fixed number of draws would stretch or squeeze the
 * whole table. So their number follows from the spread that the teams show (empirical Bayes).
 */
export class Ratings {
  private strengths: ArrayLike<number> = [];
  private spread = ASSUMED_SPREAD.variance;

  constructor(private readonly players: Players) {}

  /** In log-odds, from the mean of those of whom anything is known. */
  fit(entrants: readonly Player[]): Strength[] {
    const known = entrants.filter(({ matches, predecessor }) => matches > 0 || predecessor);
    const centre = known.length > 1 ? numbersOf(known) : [];
    const firsts = this.players.all.filter(({ matches, predecessor }) => matches > 0 && !predecessor);
    for (let fits = 1; ; fits++) {
      const fit = this.fitAll();
      const strengths = fit.strengthsOf(numbersOf([...entrants, ...firsts]), centre);
      const spread = spreadOf(strengths.slice(entrants.length), this.spread);
      const isOff = Math.max(spread / this.spread, this.spread / spread) > SPREAD_TOLERANCE;
      if (isOff && fits < MAX_FITS) {
        this.spread = spread;
        continue;
      }
      // The intervals also allow for the spread being wrong.
      const doubt = Math.min(1, SPREAD_DOUBT / Math.sqrt(firsts.length));
      return fit.shiftsByPrior(numbersOf(entrants), centre).map((shift, index) => {
        const { value, deviation } = strengths[index];
        return { value, deviation: Math.hypot(deviation, doubt * shift) };
      });
    }
  }

  private fitAll(): SparseFit {
    const { all, encounters } = this.players;
    const links: RatedPairing[] = [];
    const start: number[] = [];
    for (const { number, predecessor } of all) {
      start.push(this.strengths[number] ?? (predecessor ? start[predecessor.number] : 0));
      if (predecessor)
        links.push({ a: number, b: predecessor.number, games: PREDECESSOR_DRAWS, pointsOfA: PREDECESSOR_DRAWS / 2 });
    }
    const draws = drawsFor(SPREAD_MARGIN * this.spread);
    const priorDraws = Float64Array.from(all, ({ predecessor }) => (predecessor ? 0 : draws));
    const fit = new SparseFit({ pairings: links.concat(encounters), priorDraws }, start);
    this.strengths = fit.strengths;
    return fit;
  }
}
