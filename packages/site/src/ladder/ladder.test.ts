import { describe, expect, test } from "vitest";
import { HOUR_MS } from "../time.ts";
import { Ladder } from "./ladder.ts";
import { NARROW_ERROR, PLACEMENT_MATCHES } from "./matchmaker.ts";
import { rankCorrelation, Simulation } from "./simulation.ts";

const ROLES = ["runner", "hunter"];
const FOUR_SIDES = [[0, 1, 2, 3]];
/** Far more than any ladder here needs to come to rest. */
const PLENTY = 20_000;

const gamesOf = ({ wins, draws, losses }) => wins + draws + losses;
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rowOf = (simulation, team) => simulation.rows().find((row) => row.team === team);
const teamsIn = ({ bots }) => bots.map(({ team }) => team);
const matchesOf = (simulation, team) => simulation.batches.flat().filter((match) => teamsIn(match).includes(team));
const opponentsOf = (simulation, team) =>
  matchesOf(simulation, team)
    .flatMap(teamsIn)
    .filter((other) => other !== team);

const fieldOf = (teams, options) => new Simulation({ seed: 1, batchSize: 10, ...options }).addTeams(teams, 200);

function ladderOf(strengths, options) {
  const simulation = new Simulation({ seed: 1, ...options });
  for (const [team, strength] of strengths.entries()) simulation.upload(team, [strength, strength]);
  return simulation;
}

function rested(simulation) {
  expect(simulation.run(PLENTY).state).toBe("resting");
  return simulation;
}

/** As in a game without chance: the same bots in the same seats play the same match. */
const withoutChance = (record, bots) => {
  const scores = bots.map(({ strengths }) => strengths[0]);
  const ranks = scores.map((score) => scores.filter((other) => other > score).length);
  return { ...record, scores, ranks, fingerprint: record.bots.join(), moves: "the same" };
};

describe("who meets whom", () => {
  test("neighbours meet, the top teams meet, and opponents vary", () => {
    const simulation = fieldOf(40, { batchSize: 20 });
    const { rows } = simulation.run(1600);
    const places = new Map(rows.map(({ team }, place) => [team, place]));
    const gaps = simulation.batches
      .flat()
      .map(teamsIn)
      .map(([a, b]) => Math.abs(places.get(a) - places.get(b)));
    // Among 40 teams, two random ones are 12 places apart.
    expect(median(gaps)).toBeLessThanOrEqual(5);
    const [first, second, third] = rows.map(({ team }) => team);
    expect(opponentsOf(simulation, second)).toEqual(expect.arrayContaining([first, third]));
    expect(opponentsOf(simulation, first)).toContain(third);
    for (const { team } of rows) expect(new Set(opponentsOf(simulation, team)).size).toBeGreaterThanOrEqual(4);
  });

  test("no team has fewer than half the median, not even one far from all others", () => {
    const simulation = fieldOf(20);
    simulation.upload(20, [3000]);
    simulation.upload(21, [-3000]);
    for (const matches of [200, 500, 1000, PLENTY]) {
      const counts = simulation.run(matches).rows.map(gamesOf);
      expect(Math.min(...counts)).toBeGreaterThanOrEqual(median(counts) / 2);
    }
  });

  test("a pairing plays from each side, on seeds that its batch shares and no other batch has", () => {
    const simulation = fieldOf(20);
    simulation.run(100);
    for (const batch of simulation.batches) {
      const seatings = batch.map(teamsIn);
      expect(seatings.map((teams) => teams.toReversed()).sort()).toEqual(seatings.toSorted());
    }
    const seeds = simulation.batches.map((batch) => new Set(batch.map(({ seed }) => seed)));
    expect(seeds[0].size).toBe(2);
    expect(new Set(seeds.flatMap((ofBatch) => [...ofBatch])).size).toBe(seeds.reduce((sum, { size }) => sum + size, 0));
  });

  test("with many machines, a few teams still wait for their first results", () => {
    expect(ladderOf([0, 0], { batchSize: 200 }).step().batches.flat()).toHaveLength(4);
  });
});

describe.for([
  ["two seats", {}],
  ["four sides", { sides: FOUR_SIDES }],
  ["two sides of two seats", { sides: [[0, 0, 1, 1]] }],
  ["roles", { roles: ROLES }],
])("with %s", ([, rules]) => {
  test("the order is found, and the intervals hold the truth", () => {
    const tables = [1, 2, 3, 4].flatMap((seed) => {
      const simulation = fieldOf(30, { ...rules, seed, batchSize: 40 });
      const rows = simulation.run(1000).rows.map((row) => ({ ...row, truth: simulation.truthOf(row) }));
      return (rules.roles ?? [undefined]).map((role) => rows.filter((row) => row.role === role));
    });
    const correlationOf = (rows) =>
      rankCorrelation(
        rows.map((_, place) => -place),
        rows.map(({ truth }) => truth),
      );
    expect(mean(tables.map(correlationOf))).toBeGreaterThan(0.9);
    const rows = tables.flat();
    expect(mean(rows.map(({ rating, truth, error }) => Number(Math.abs(rating - truth) <= error)))).toBeGreaterThan(
      0.89,
    );
    expect(median(rows.map(({ error }) => error))).toBeLessThan(180);
  });

  test.for([[[0, 150]], [[0, 150, 300]], [[0, 9000]], [[0, 50, 100, 150, 9000]]])(
    "a ladder of %j comes to rest",
    ([strengths]) => {
      const rows = rested(ladderOf(strengths, rules)).rows();
      expect(rows[0].team).toBe(strengths.length - 1);
      expect(rows.filter(({ is_placing }) => is_placing)).toEqual([]);
    },
  );

  test("matches that repeat count once, and the ladder soon rests", () => {
    const simulation = rested(ladderOf([0, 100, 200], { ...rules, edit: withoutChance }));
    const { team, error } = simulation.rows()[0];
    expect(simulation.batches.flat().length).toBeLessThan(100);
    expect(team).toBe(2);
    expect(error).toBeGreaterThan(150);
  });

  test("it waits while there is only one bot", () => {
    expect(ladderOf([0], rules).step()).toMatchObject({ state: "waiting", batches: [] });
  });
});

test("it rests when the intervals are narrow and each has met its neighbours, and wakes for a new version", () => {
  const simulation = rested(ladderOf([0, 30, 60, 90, 120, 150, 180, 210], { batchSize: 10 }));
  const rows = simulation.rows();
  for (const [place, { team, error }] of rows.entries()) {
    expect(error).toBeLessThanOrEqual(NARROW_ERROR);
    expect(error).toBeGreaterThan(NARROW_ERROR * 0.6);
    if (place > 0) expect(opponentsOf(simulation, team)).toContain(rows[place - 1].team);
  }
  simulation.upload(3, [90]);
  expect(simulation.step().state).toBe("playing");
});

test("one bot plays all the seats of a side, whichever config the seed picks", () => {
  const sides = [
    [0, 0, 1, 1],
    [0, 1, 0, 1],
  ];
  const simulation = fieldOf(6, { sides });
  simulation.run(50);
  for (const match of simulation.batches.flat()) {
    const teams = teamsIn(match);
    expect(teams.map((team) => Number(team !== teams[0]))).toEqual(sides[match.seed % 2]);
  }
});

test("with four sides, four teams meet and each takes every seat", () => {
  const [batch] = fieldOf(9, { sides: FOUR_SIDES, batchSize: 1 }).step().batches;
  expect(batch.map((match) => new Set(teamsIn(match)).size)).toEqual([4, 4, 4, 4]);
  expect(new Set(batch.map((match) => teamsIn(match)[0])).size).toBe(4);
});

describe("where roles are rated apart", () => {
  test("bots are compared by their margins, though one role wins every match", () => {
    const simulation = new Simulation({ seed: 1, roles: ROLES });
    for (const [team, strength] of [0, 400, 800, 1200].entries()) simulation.upload(team, [9000 + strength, -strength]);
    const { rows } = simulation.run(200);
    expect(simulation.batches.flat().every(({ record }) => record.ranks[0] === 0)).toBe(true);
    expect(rows.map(({ team }) => team)).toEqual([3, 2, 1, 0, 0, 1, 2, 3]);
    expect(simulation.batches.flat().filter((match) => new Set(teamsIn(match)).size < 2)).toEqual([]);
  });

  test("a bot is seated and rated only in the roles that it plays", () => {
    const simulation = new Simulation({ seed: 1, roles: ROLES });
    for (const team of [0, 1]) simulation.upload(team, [500 * team, 0], { roles: ["runner"] });
    expect(simulation.step().state).toBe("waiting");
    simulation.upload(2, [0, 0], { roles: ["hunter"] });
    const rows = rested(simulation).rows();
    expect(rows.map(({ team, role }) => `${role} ${team}`)).toEqual(["runner 1", "runner 0", "hunter 2"]);
    expect(new Set(simulation.batches.flat().map((match) => teamsIn(match).join()))).toEqual(new Set(["0,2", "1,2"]));
  });
});

describe("a new version", () => {
  test("starts from its team's rating with a wide interval, and is placed first", () => {
    const simulation = fieldOf(20);
    simulation.run(600);
    simulation.step();
    const [before] = simulation.rows();
    simulation.upload(before.team, [0]);
    const row = rowOf(simulation, before.team);
    expect(row).toMatchObject({ version: 2, rating: expect.closeTo(before.rating, -1), wins: 0, is_placing: true });
    expect(row.error).toBeGreaterThan(400);
    const [batch] = simulation.step().batches;
    expect(batch.slice(0, 4).every((match) => teamsIn(match).includes(before.team))).toBe(true);
  });

  test.for([600, -600])("that is %i Elo stronger is not held back by the old one's many matches", (change) => {
    const misses = [1, 2, 3, 4, 5, 6].map((seed) => {
      const simulation = fieldOf(16, { seed, batchSize: 40 });
      const { team } = simulation.run(1000).rows.at(change > 0 ? -1 : 0);
      simulation.upload(team, [simulation.active.get(team).strengths[0] + change]);
      while (gamesOf(rowOf(simulation, team)) < PLACEMENT_MATCHES + 10) simulation.step();
      const row = rowOf(simulation, team);
      return row.rating - simulation.truthOf(row);
    });
    expect(Math.abs(mean(misses))).toBeLessThan(80);
  });

  test("with the same files, or an earlier one, has the record that it had and takes no time", () => {
    const simulation = rested(ladderOf([0, 50, 100, 150]));
    const first = simulation.active.get(1);
    const before = rowOf(simulation, 1);
    simulation.upload(1, first.strengths, { content: first.content });
    expect(simulation.step()).toMatchObject({ state: "resting", batches: [] });
    expect(rowOf(simulation, 1)).toEqual({ ...before, version: 2 });

    simulation.upload(1, [-300]);
    rested(simulation).active.set(1, first);
    expect(rowOf(simulation, 1)).toMatchObject({
      ...before,
      rating: expect.closeTo(before.rating, -2),
      error: expect.any(Number),
    });
    simulation.upload(1, [0]);
    expect(rowOf(simulation, 1).rating).toBeCloseTo(before.rating, -2);
  });

  test("with the same files cannot have a win counted again", () => {
    const simulation = rested(ladderOf([0, 100], { edit: withoutChance }));
    const { strengths, content } = simulation.active.get(1);
    simulation.play([{ seed: 1, bots: [simulation.active.get(0), simulation.upload(1, strengths, { content })] }]);
    expect(rowOf(simulation, 1)).toMatchObject({ wins: 2, losses: 0 });
  });

  test("that was lucky at first cannot sit on its rating", () => {
    let luck = 10;
    const edit = (record, bots) =>
      bots.some(({ version }) => version === 2) && luck-- > 0
        ? { ...record, ranks: bots.map(({ version }) => 2 - version) }
        : record;
    const simulation = rested(ladderOf([0, 100, 200, 300], { edit }));
    simulation.upload(0, [0]);
    while (luck > 0) simulation.step();
    expect(simulation.rows()[0]).toMatchObject({ team: 0, is_placing: true });
    expect(rested(simulation).rows().at(-1).team).toBe(0);
  });
});

describe("where the machine fails", () => {
  const failing = (record, bots) => (bots.some(({ id }) => id === 0) ? null : record);

  test.for([[{}], [{ roles: ROLES }]])(
    "at one bot, the others are rated and it is tried ever more seldom (%j)",
    ([rules]) => {
      const simulation = rested(ladderOf([0, 0, 50, 100, 150], { ...rules, edit: failing }));
      expect(
        simulation
          .rows()
          .filter((row) => gamesOf(row) < 100)
          .map(({ team }) => team),
      ).toEqual((rules.roles ?? [0]).map(() => 0));
      const before = matchesOf(simulation, 0).length;
      expect(before).toBeLessThan(30);
      while (simulation.now < 5 * HOUR_MS) {
        simulation.now = simulation.step().retryAt;
        rested(simulation);
      }
      expect(matchesOf(simulation, 0).length - before).toBeGreaterThan(5);
      expect(matchesOf(simulation, 0).length - before).toBeLessThan(80);
    },
  );

  test("at one of two bots, the other plays as soon as that is replaced", () => {
    const simulation = rested(ladderOf([0, 0], { edit: failing }));
    simulation.upload(0, [0]);
    expect(
      rested(simulation)
        .rows()
        .every(({ error }) => error <= NARROW_ERROR),
    ).toBe(true);
  });

  test("at everything for a while, the ladder goes on afterwards", () => {
    const simulation = ladderOf([0, 50, 100], { edit: (record) => (simulation.now === 0 ? null : record) });
    expect(rested(simulation).step()).toMatchObject({ matches: 0, retryAt: expect.any(Number) });
    simulation.now = HOUR_MS;
    expect(
      Math.max(
        ...rested(simulation)
          .rows()
          .map(({ error }) => error),
      ),
    ).toBeLessThanOrEqual(NARROW_ERROR);
  });
});

test("a ladder that reads the same batches again has the same table", () => {
  const simulation = fieldOf(30);
  simulation.run(400);
  simulation.upload(3, [500]);
  simulation.run(800);
  const ladder = new Ladder({ roles: [], sides: [[0, 1]] });
  for (const batch of simulation.batches) ladder.addBatch(batch);
  const { rows } = ladder.advance({
    entrants: [...simulation.active.values()],
    pending: [],
    batchSize: 1,
    queued: Infinity,
    now: 0,
  });
  const near = (row) => ({ ...row, rating: expect.closeTo(row.rating, -1.3), error: expect.closeTo(row.error, -1) });
  const byTeam = (a, b) => a.team - b.team;
  expect(rows.toSorted(byTeam)).toEqual(simulation.rows().toSorted(byTeam).map(near));
});
