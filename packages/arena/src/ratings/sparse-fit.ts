// The Bradley-Terry fit for thousands of players, of whom each has met only a few.
import { Random } from "@agon/core";
import { maximise, type Results, type Strength } from "./bradley-terry.ts";
import { sigmoid } from "./elo.ts";
import { dot, SparseMatrix } from "./sparse-matrix.ts";

/** In log-odds. The step after one this short would be about a hundredth of an Elo point. */
const TOLERANCE = 0.005;
/** The systems that are solved for the variances. Up to this many players have one each, and more share them. */
const SOLVES = 20;

export class SparseFit {
  /** By player, measured from the imaginary one. */
  readonly strengths: Float64Array;
  private readonly matrix: SparseMatrix;

  /** Each player needs imaginary draws, or a chain of pairings to one who has some. A good `start` saves time. */
  constructor(
    private readonly results: Results,
    start: ArrayLike<number>,
  ) {
    this.strengths = Float64Array.from(start);
    this.matrix = maximise(this.strengths, results, (information) => new SparseMatrix(information), TOLERANCE);
  }

  /** Of `players`, measured from the mean of those in `centre`. */
  strengthsOf(players: readonly number[], centre: readonly number[]): Strength[] {
    const shares = this.sharesOf(centre);
    const mean = dot(shares, this.strengths);
    const variances =
      new Set(players).size > SOLVES
        ? this.sampledVariances(players, shares)
        : players.map((player) => this.varianceOf(player, shares));
    return players.map((player, index) => ({
      value: this.strengths[player] - mean,
      deviation: Math.sqrt(variances[index]),
    }));
  }

  /** How far the imaginary draws move each of `players`: the derivative of its strength by the logarithm of their number. */
  shiftsByPrior(players: readonly number[], centre: readonly number[]): number[] {
    const { priorDraws } = this.results;
    const shifts = this.matrix.solve(
      this.strengths.map((value, player) => priorDraws[player] * (0.5 - sigmoid(value))),
    );
    const mean = dot(this.sharesOf(centre), shifts);
    return players.map((player) => shifts[player] - mean);
  }

  private sharesOf(centre: readonly number[]): Float64Array {
    const shares = new Float64Array(this.strengths.length);
    for (const player of centre) shares[player] = 1 / centre.length;
    return shares;
  }

  private varianceOf(player: number, shares: Float64Array): number {
    const playerLessMean = shares.map((share, other) => Number(other === player) - share);
    return dot(playerLessMean, this.matrix.solve(playerLessMean));
  }

  /**
   * Most of a player's variance is what would remain if all the others were known, and the diagonal gives that exactly.
   * Only the rest is estimated, from random errors of the whole fit.
   */
  private sampledVariances(players: readonly number[], shares: Float64Array): number[] {
    const { diagonal } = this.matrix.information;
    const random = Random.fromSeed(0, "variances");
    const variances = players.map((player) => (1 - shares[player]) ** 2 / diagonal[player]);
    for (let sample = 0; sample < SOLVES; sample++) {
      const noise = this.matrix.sample(() => 2 * (random.uint32() & 1) - 1);
      const errors = this.matrix.solve(noise);
      const mean = dot(shares, errors);
      for (const [index, player] of players.entries()) {
        const ownError = ((1 - shares[player]) * noise[player]) / diagonal[player];
        variances[index] += (errors[player] - mean - ownError) ** 2 / SOLVES;
      }
    }
    return variances;
  }
}
