// The Bradley-Terry model: `a` is expected to score sigmoid(strength of a - strength of b) against `b`.
import { Cholesky } from "./cholesky.ts";
import { sigmoid } from "./elo.ts";

/** All the games between two players, who are given by number. A draw is half a point. */
export interface Pairing {
  readonly a: number;
  readonly b: number;
  readonly games: number;
  readonly pointsOfA: number;
}

/** In log-odds, measured from the mean of those who have played. */
export interface Strength {
  readonly value: number;
  readonly deviation: number;
}

/**
 * Each player is credited with this many draws against an imaginary player of strength 0. That keeps the rating finite
 * for a player who won or lost every game, and puts groups that never met on one scale.
 */
const PRIOR_DRAWS = 1;
const TOLERANCE = 1e-10;
const MAX_ROUNDS = 200;
/** Far from the answer a whole Newton step can overshoot. */
const MAX_STEP = 1;

/** What is known of some players. A pairing's games may be weighted, so its numbers need not be whole. */
export interface Results {
  readonly pairings: readonly Pairing[];
  /** By player, the draws against an imaginary player of strength 0. */
  readonly priorDraws: Float64Array;
}

/** The negated second derivative of the log-likelihood. Off its diagonal, it has the negated weight of each pairing. */
export interface Information {
  readonly pairings: readonly Pairing[];
  readonly weights: Float64Array;
  readonly diagonal: Float64Array;
  /** The part of the diagonal that the imaginary draws give. */
  readonly priorWeights: Float64Array;
}

function derivatives(
  strengths: Float64Array,
  { pairings, priorDraws }: Results,
): { gradient: Float64Array; information: Information } {
  const chances = strengths.map(sigmoid);
  const gradient = chances.map((expected, player) => priorDraws[player] * (0.5 - expected));
  const priorWeights = chances.map((expected, player) => priorDraws[player] * expected * (1 - expected));
  const diagonal = priorWeights.slice();
  const weights = new Float64Array(pairings.length);
  for (let index = 0; index < pairings.length; index++) {
    const { a, b, games, pointsOfA } = pairings[index];
    const expected = sigmoid(strengths[a] - strengths[b]);
    const residual = pointsOfA - games * expected;
    weights[index] = games * expected * (1 - expected);
    gradient[a] += residual;
    gradient[b] -= residual;
    diagonal[a] += weights[index];
    diagonal[b] += weights[index];
  }
  return { gradient, information: { pairings, weights, diagonal, priorWeights } };
}

/** Newton's method, which changes `strengths` until no step is as long as `tolerance`. It gives the last solver. */
export function maximise<Solver extends { solve(vector: Float64Array): Float64Array }>(
  strengths: Float64Array,
  results: Results,
  solverOf: (information: Information) => Solver,
  tolerance = TOLERANCE,
): Solver {
  for (let round = 1; ; round++) {
    const { gradient, information } = derivatives(strengths, results);
    const solver = solverOf(information);
    const step = solver.solve(gradient);
    const longest = step.reduce((most, change) => Math.max(most, Math.abs(change)), 0);
    const scale = Math.min(1, MAX_STEP / longest);
    for (const [player, change] of step.entries()) strengths[player] += scale * change;
    if (longest < tolerance || round === MAX_ROUNDS) return solver;
  }
}

function factor({ pairings, weights, diagonal }: Information): Cholesky {
  const rows = Array.from(diagonal, (own, player) => new Float64Array(player + 1).fill(own, player));
  for (const [index, { a, b }] of pairings.entries()) rows[Math.max(a, b)][Math.min(a, b)] -= weights[index];
  return new Cholesky(rows);
}

/** The maximum-likelihood strengths. A player without a game is put at the mean. */
export function fitStrengths(players: number, pairings: readonly Pairing[]): Strength[] {
  const strengths = new Float64Array(players);
  const priorDraws = new Float64Array(players).fill(PRIOR_DRAWS);
  const information = maximise(strengths, { pairings, priorDraws }, factor);
  const active = new Set(pairings.flatMap(({ a, b }) => [a, b]));
  const shares = strengths.map((_, player) => (active.has(player) ? 1 / active.size : 0));
  const mean = strengths.reduce((sum, strength, player) => sum + shares[player] * strength, 0);
  return Array.from(strengths, (strength, player) => {
    const playerLessMean = shares.map((share, other) => Number(other === player) - share);
    return {
      value: active.has(player) ? strength - mean : 0,
      deviation: Math.sqrt(information.inverseForm(playerLessMean)),
    };
  });
}
