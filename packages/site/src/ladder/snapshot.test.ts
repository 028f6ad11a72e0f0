import { expect, onTestFinished, test } from "vitest";
import { createTeam } from "../contests/teams.ts";
import { openDatabase } from "../database/open.ts";
import { MAX_POINTS, readHistory } from "./history.ts";
import { readStandings, saveSnapshot } from "./snapshot.ts";

const contest = { id: 1, season: 1, game: "duel" };

async function databaseWith(teams) {
  const db = openDatabase(":memory:", "write");
  onTestFinished(() => db.destroy());
  await db.insertInto("contest").values({ slug: "spring", settings: "{}", join_code: "code" }).execute();
  for (const [name, kind] of Object.entries(teams)) await createTeam(db, contest.id, { name, kind });
  return db;
}

const row = (team, rating, changes) => ({ team, version: 1, rating, error: 100, ...changes });
const save = (db, rows, time = 0, of = contest) => saveSnapshot(db, of, { state: "playing", matches: 0, rows }, time);

test("each role has its own ranks, among the teams that belong on the ladder", async () => {
  const db = await databaseWith({
    a: "reference",
    b: "reference",
    c: "reference",
    hidden: "hidden",
    empty: "students",
  });
  const first = [row(4, 300), row(5, 200), row(1, 50), row(2, 50), row(3, -100)].map((one) => ({
    ...one,
    role: "first",
  }));
  await save(db, [...first, row(3, -100, { role: "second" }), row(1, -200, { role: "second" })]);
  const { standings } = await readStandings(db, contest);
  expect(standings.map(({ bot, rank }) => `${rank} ${bot}`)).toEqual(["1 a", "1 b", "3 c", "1 c", "2 a"]);
});

test("the history has a point for each version and each real move, and a new season clears it", async () => {
  const db = await databaseWith({ a: "reference" });
  for (const point of [row(1, 0), row(1, 20), row(1, 40), row(1, 40, { error: 60 }), row(1, 40, { version: 2 })])
    await save(db, [point]);
  const points = async () => (await readHistory(db, 1)).map(({ version, rating, error }) => [version, rating, error]);
  expect(await points()).toEqual([
    [1, 0, 100],
    [1, 40, 100],
    [1, 40, 60],
    [2, 40, 100],
  ]);
  const next = { ...contest, season: 2 };
  expect((await readStandings(db, next)).standings).toEqual([]);
  await save(db, [row(1, 5)], 0, next);
  expect(await points()).toEqual([[1, 5, 100]]);
});

test("a long history is thinned, and keeps its first and its latest points", async () => {
  const db = await databaseWith({ a: "reference" });
  for (let time = 0; time < 300; time++)
    await save(db, [row(1, 100 * time, { role: "moving" }), row(1, 0, { role: "still" })], time);
  const points = await readHistory(db, 1);
  const times = points.filter(({ role }) => role === "moving").map(({ time }) => Date.parse(time));
  expect(times.length).toBeLessThanOrEqual(MAX_POINTS);
  expect([times[0], ...times.slice(-50)]).toEqual([0, ...Array.from({ length: 50 }, (_, index) => 250 + index)]);
  expect(points.filter(({ role }) => role === "still")).toHaveLength(1);
});
