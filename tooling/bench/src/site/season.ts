// The ladder's simulation is no part of the site's public API, so it is taken from its source.
import { normal, type SimulatedBot, Simulation } from "../../../../packages/site/src/ladder/simulation.ts";

export { rankCorrelation } from "../../../../packages/site/src/ladder/simulation.ts";
export type { Row } from "../../../../packages/site/src/ladder/table.ts";
export { Simulation };

export const VERSIONS = 10;
const ROUNDS_PER_VERSION = 20;

/** The first plays the second, the third the fourth, and so on. Each pairing is a batch of `games` matches. */
export function playRound(simulation: Simulation, order: readonly SimulatedBot[], games = 1): void {
  for (let first = 0; first + 1 < order.length; first += 2) {
    const bots = order.slice(first, first + 2);
    const seatings = [bots, bots.toReversed()].slice(0, games);
    simulation.play(seatings.map((seated) => ({ seed: simulation.random.uint32(), bots: seated })));
  }
}

/** Weeks of a ladder, without its thousands of fits: each team has ten versions, and each plays 40 matches with neighbours. */
export function playSeason(teams: number): Simulation {
  const simulation = new Simulation({ seed: 1 }).addTeams(teams, 200);
  const { active, random } = simulation;
  for (let version = 1; version <= VERSIONS; version++) {
    for (const { team, strengths } of version > 1 ? [...active.values()] : [])
      simulation.upload(team, [strengths[0] + 30 + 60 * normal(random)]);
    for (let round = 0; round < ROUNDS_PER_VERSION; round++) {
      const guesses = [...active.values()].map((bot) => ({ bot, guess: bot.strengths[0] + 80 * normal(random) }));
      const order = guesses.sort((a, b) => a.guess - b.guess).map(({ bot }) => bot);
      playRound(simulation, order, 2);
    }
  }
  return simulation;
}
