import { cpuSeconds, type Figure, median } from "../measure.ts";
import { playRound, playSeason, type Row, rankCorrelation, Simulation } from "../site/season.ts";

const TEAMS = 200;
const DEVIATION = 200;
/** One match of two teams counts for both. */
const MATCHES = (TEAMS * 40) / 2;
const RUNS = 20;
const BATCH_SIZE = 20;
const NEW_VERSION_MATCHES = 30;
const IMPROVEMENT = 400;

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;
const percent = (flags: readonly boolean[]): number => 100 * mean(flags.map(Number));
const matchesOf = ({ wins, draws, losses }: Row): number => wins + draws + losses;

const fieldOf = (seed: number, deviation = DEVIATION): Simulation =>
  new Simulation({ seed, batchSize: BATCH_SIZE }).addTeams(TEAMS, deviation);

/** A step gives the count from before the batch that it plays. */
function ladderOf(seed: number, deviation = DEVIATION): Simulation {
  const simulation = fieldOf(seed, deviation);
  while (simulation.step().matches + 2 * BATCH_SIZE <= MATCHES);
  return simulation;
}

function playAtRandom(simulation: Simulation, rounds: number): Simulation {
  const { random, active } = simulation;
  for (let round = 0; round < rounds; round++) playRound(simulation, random.shuffle([...active.values()]));
  return simulation;
}

function correlationOf(simulation: Simulation): number {
  const rows = simulation.rows();
  return rankCorrelation(
    rows.map((_, place) => -place),
    rows.map((row) => simulation.truthOf(row)),
  );
}

const isCovered = (simulation: Simulation, row: Row): boolean =>
  Math.abs(row.rating - simulation.truthOf(row)) <= row.error;

const coverageOf = (simulations: readonly Simulation[]): number =>
  percent(simulations.flatMap((simulation) => simulation.rows().map((row) => isCovered(simulation, row))));

/** A team uploads a much better version, which plays until its next batch would take it past the limit. */
function improve(simulation: Simulation, team: number): { miss: number; places: number; isCovered: boolean } {
  const [before] = simulation.active.get(team)?.strengths ?? [];
  simulation.upload(team, [before + IMPROVEMENT]);
  const own = (rows: readonly Row[]): Row => rows.find((row) => row.team === team) as Row;
  let rows = simulation.step().rows;
  for (let next = rows; matchesOf(own(next)) <= NEW_VERSION_MATCHES; next = simulation.step().rows) rows = next;
  const [row, truth] = [own(rows), simulation.truthOf(own(rows))];
  const places = Math.abs(rows.indexOf(row) - rows.filter((other) => simulation.truthOf(other) > truth).length);
  return { miss: row.rating - truth, places, isCovered: isCovered(simulation, row) };
}

export async function* suite(): AsyncIterable<Figure> {
  const seeds = Array.from({ length: RUNS }, (_, run) => run + 1);
  const ladders = seeds.map((seed) => ladderOf(seed));
  const atRandom = mean(seeds.map((seed) => correlationOf(playAtRandom(fieldOf(seed), (2 * MATCHES) / TEAMS))));
  const correlation = mean(ladders.map(correlationOf));
  const counts = ladders.map((simulation) => simulation.rows().map(matchesOf));
  yield { name: "matches a team", value: mean(counts.flat()), unit: "", atMost: 40 };
  yield { name: "rank correlation", value: correlation, unit: "", atLeast: 0.95 };
  yield { name: "the same with random pairing", value: atRandom, unit: "", atMost: correlation };
  const least = Math.min(...counts.map((ofRun) => Math.min(...ofRun) / median(ofRun)));
  yield { name: "the fewest matches of a team, against the median", value: least, unit: "x", atLeast: 0.5 };
  yield { name: "95% intervals that hold the true strength", value: coverageOf(ladders), unit: "%", atLeast: 93 };
  for (const deviation of [100, 400]) {
    const value = coverageOf(seeds.slice(0, 5).map((seed) => ladderOf(seed, deviation)));
    yield { name: `the same, with a standard deviation of ${deviation}`, value, unit: "%", atLeast: 93 };
  }

  const versions = ladders.flatMap((simulation) => [0, 1, 2].map((team) => improve(simulation, team)));
  const name = `a version ${IMPROVEMENT} Elo better, after ${NEW_VERSION_MATCHES} matches`;
  const gained = 100 * (1 + mean(versions.map(({ miss }) => miss)) / IMPROVEMENT);
  yield { name: `${name}: gain shown`, value: gained, unit: "%", atLeast: 90 };
  const covered = percent(versions.map((version) => version.isCovered));
  yield { name: "its intervals that hold its true strength", value: covered, unit: "%", atLeast: 90 };
  const places = median(versions.map((version) => version.places));
  yield { name: "its distance from its true place, median", value: places, unit: "places", atMost: TEAMS / 20 };
}

function* fitTime(teams: number): Iterable<Figure> {
  const simulation = playSeason(teams);
  const timeToRate = (): number => {
    const began = cpuSeconds();
    simulation.rows();
    return 1000 * (cpuSeconds() - began);
  };
  const name = `${teams.toLocaleString("en")} teams and ${simulation.batches.flat().length.toLocaleString("en")} matches`;
  yield { name: `${name}: the first fit`, value: timeToRate(), unit: "ms" };
  const times = Array.from({ length: 5 }, () => {
    simulation.step();
    return timeToRate();
  });
  yield { name: `${name}: a fit after a batch`, value: median(times), unit: "ms" };
}

export async function* fitSuite(): AsyncIterable<Figure> {
  for (const teams of [500, 1000, 2000]) yield* fitTime(teams);
}
