import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SiteClient, type Standings } from "@agon/site/api";
import { type Figure, median, ROOT, SCRATCH } from "../measure.ts";
import { Load, percentile, type Student } from "../site/load.ts";
import { Server } from "../site/server.ts";
import { storeSeason } from "../site/stored-season.ts";

const GAMES = ["tetris", "pacman", "bomberman", "doto"];
const SLUG = "large";
const TEAMS = 500;
const CLIENTS = 200;
const STEADY_MS = 30_000;
const LAST_MINUTE_MS = 60_000;

const secondsSince = (began: number): number => (performance.now() - began) / 1000;

async function until<Value>(read: () => Promise<Value>, holds: (value: Value) => boolean, ms = 100): Promise<Value> {
  for (;;) {
    const value = await read();
    if (holds(value)) return value;
    await sleep(ms);
  }
}

interface Upload {
  readonly slug: string;
  readonly team: number;
  readonly number: number;
}

/** The game's Python starter, which differs from team to team. */
async function upload(client: SiteClient, game: string, slug: string, team: number): Promise<Upload> {
  const body = new Blob([readFileSync(join(ROOT, "packages", game, "starters/bot.py")), `\nTEAM = ${team}\n`]);
  const { number } = await client.call("upload", { slug, team, query: { name: "bot.py" }, body });
  return { slug, team, number };
}

async function passes(client: SiteClient, version: Upload): Promise<boolean> {
  const verdict = await until(
    () => client.call("getVersion", version),
    ({ status }) => status === "passed" || status === "failed",
  );
  return verdict.status === "passed";
}

async function* verdicts(admin: SiteClient): AsyncIterable<Figure> {
  for (const game of GAMES) {
    await admin.call("createContest", { body: { slug: game, game } });
    const { id } = await admin.call("addReference", { slug: game, body: { name: "starter" } });
    const began = performance.now();
    if (!(await passes(admin, await upload(admin, game, game, id)))) throw new Error(`${game}'s starter has failed`);
    yield { name: `from an upload to its verdict: ${game}`, value: secondsSince(began), unit: "s", atMost: 10 };
  }
}

/** A contest with all its teams, and one upload. It gives the students who have signed in. */
async function enrol(server: Server, admin: SiteClient): Promise<Student[]> {
  await admin.call("createContest", { body: { slug: SLUG, game: "tetris" } });
  const rows = Array.from({ length: TEAMS }, (_, index) => `${2021000 + index},Student ${index},Team ${index}\n`);
  const { accounts } = await admin.call("importRoster", { slug: SLUG, body: new Blob(["id,name,team\n", ...rows]) });
  const students = await Promise.all(
    accounts.slice(0, CLIENTS).map(async ({ id, password }) => {
      const token = await server.signIn(id, String(password));
      const { my_team } = await new SiteClient(server.url, token).call("getContest", { slug: SLUG });
      return { token, team: Number(my_team) };
    }),
  );
  await passes(admin, await upload(admin, "tetris", SLUG, students[0].team));
  return students;
}

async function* pages(admin: SiteClient, load: Load, stored: number): AsyncIterable<Figure> {
  const table = (): Promise<Standings> => admin.call("getStandings", { slug: SLUG });
  const began = performance.now();
  const firstFit = until(table, ({ matches }) => matches >= stored).then(() => secondsSince(began));
  const laterFits = until(table, ({ matches }) => matches >= stored + 20, 500);
  const stall = await load.longestStall(laterFits);
  yield {
    name: `after a start, rating ${stored.toLocaleString("en")} stored matches`,
    value: await firstFit,
    unit: "s",
  };
  yield { name: "the slowest request during that fit and the next ones", value: stall, unit: "ms", atMost: 200 };

  const opening = percentile(await load.allAtOnce(), 0.95);
  yield { name: `${CLIENTS} clients connect at the same instant: 95th percentile`, value: opening, unit: "ms" };
  const before = await table();
  const times = await load.steady(STEADY_MS);
  const name = `${CLIENTS} clients, a refresh every 3 s`;
  yield { name: `${name}: median`, value: median(times), unit: "ms" };
  yield { name: `${name}: 95th percentile`, value: percentile(times, 0.95), unit: "ms", atMost: 200 };
  yield { name: `${name}: slowest`, value: Math.max(...times), unit: "ms" };
  yield { name: "matches rated meanwhile", value: (await table()).matches - before.matches, unit: "", atLeast: 1 };
  yield {
    name: "all refresh at the same instant: 95th percentile",
    value: percentile(await load.allAtOnce(), 0.95),
    unit: "ms",
  };
  yield { name: "refreshes when nobody pauses", value: await load.saturate(10_000), unit: "/s" };
}

/** The uploads come ever faster, and the last a second before the deadline. The pages stay open. */
async function* lastMinute(url: string, admin: SiteClient, load: Load, students: Student[]): AsyncIterable<Figure> {
  const deadline = Date.now() + LAST_MINUTE_MS;
  await admin.call("updateContest", { slug: SLUG, body: { deadline: new Date(deadline).toISOString() } });
  const waits: number[] = [];
  const uploading = students.map(async ({ token, team }, index) => {
    await sleep(deadline - 1000 - (LAST_MINUTE_MS - 2000) * (index / students.length) ** 2 - Date.now());
    const began = performance.now();
    const version = await upload(new SiteClient(url, token), "tetris", SLUG, team);
    waits.push(performance.now() - began);
    return version;
  });
  const [results, times] = await Promise.all([Promise.allSettled(uploading), load.steady(LAST_MINUTE_MS)]);
  const received = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  yield { name: "uploads in the last minute that were in time", value: received.length, unit: "", atLeast: CLIENTS };
  yield { name: "the slowest to be acknowledged", value: Math.max(...waits), unit: "ms" };
  yield { name: "refreshes meanwhile: 95th percentile", value: percentile(times, 0.95), unit: "ms" };
  let passed = 0;
  for (const version of received) passed += Number(await passes(admin, version));
  yield { name: "those that passed their check", value: passed, unit: "", atLeast: CLIENTS };
  yield { name: "from the deadline to the last verdict", value: (Date.now() - deadline) / 1000, unit: "s" };
}

export async function* suite(): AsyncIterable<Figure> {
  const folder = join(SCRATCH, "site");
  const empty = await Server.start(folder);
  yield* verdicts(await empty.admin());
  const students = await enrol(empty, await empty.admin());
  await empty.stop();

  const stored = storeSeason(folder, SLUG);
  const server = await Server.start(folder);
  const admin = await server.admin();
  const load = new Load(server.url, SLUG, students);
  yield* pages(admin, load, stored);
  yield* lastMinute(server.url, admin, load, students);
  yield { name: "the server's peak memory", value: server.peakMegabytes(), unit: "MB", atMost: 500 };
  load.close();
  await server.stop();
}
