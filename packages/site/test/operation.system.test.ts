// What must hold when things go wrong: a server that is killed, a full disk, a lost folder, workers that come and go.
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { agon, needs, ROOT, scratchFolder, startAgon, startRedis } from "@agon/testing";
import { unzipSync } from "fflate";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { SiteClient } from "../src/api/index.ts";
import {
  addReference,
  endOf,
  refusalOf,
  serveSite,
  setUpContest,
  starter,
  submit,
  until,
  upload,
  verdictOn,
} from "./site.ts";

const SHORT = { setup: { configs: [{ rounds: 20 }] } };
const rosterOf = (count) =>
  `id,name,team\n${Array.from({ length: count }, (_, n) => `${n + 1},S${n},T${n}\n`).join("")}`;

/** The same student at a site that has been started again, perhaps on another port. */
const at = ({ url }, student) => ({ ...student, client: new SiteClient(url, student.client.bearer) });

const standingsOf = (client, slug) => client.call("getStandings", { slug });

async function allMatches(client, slug, query = {}) {
  const { matches } = await client.call("listMatches", { slug, query: { limit: 100, ...query } });
  return matches.length < 100
    ? matches
    : [...matches, ...(await allMatches(client, slug, { ...query, before: matches.at(-1).id }))];
}

async function freeze(admin, slug) {
  await admin.call("updateContest", { slug, body: { ladder: "frozen" } });
  await until(async () => {
    const { checks, practice, ladder } = await admin.call("getQueue", { slug });
    return [checks, practice, ladder].every(({ waiting, running }) => waiting + running === 0);
  });
}

test("kill -9 during uploads and matches loses nothing that was acknowledged, and counts no match twice", async (context) => {
  needs(context, "Python", "bubblewrap", "POSIX signals");
  let site = await serveSite();
  const { folder } = site;
  const { admin: firstAdmin, slug, students } = await setUpContest(site, { roster: rosterOf(3), ...SHORT });
  await Promise.all(students.map((student) => submit(student, starter())));
  const [uploads, challenges, seen] = [[], [], new Map()];

  for (const acknowledged of [1, 2, 4]) {
    const admin = new SiteClient(site.url, firstAdmin.bearer);
    const known = seen.size;
    await until(async () => {
      for (const match of await allMatches(admin, slug)) if (match.result) seen.set(match.id, match.result);
      return seen.size > known;
    });
    const [first, second] = students.map((student) => at(site, student));
    challenges.push(
      ...(await first.client.call("challenge", { ...first.place, body: { opponent: second.place.team } })).matches,
    );
    const enough = uploads.length + acknowledged;
    const sending = students.map(async (student) => {
      for (;;) {
        const code = `${starter()}\n# ${randomBytes(50_000).toString("hex")}\n`;
        const version = await upload(at(site, student), code);
        // The other students' uploads are under way at this moment.
        if (uploads.push({ student, code, version }) === enough) site.child.kill("SIGKILL");
      }
    });
    for (const { reason } of await Promise.allSettled(sending)) expect(reason.code).toBe("client.unreachable");
    await site.stop("SIGKILL");
    site = await serveSite({ folder });
  }

  const admin = new SiteClient(site.url, firstAdmin.bearer);
  for (const { student, code, version } of uploads) {
    const { client, place } = at(site, student);
    expect(await verdictOn({ client, place }, version)).toMatchObject({
      status: "passed",
      received_at: version.received_at,
    });
    expect(await (await client.call("downloadVersion", { ...place, number: version.number })).text()).toBe(code);
  }
  for (const match of challenges) expect(await endOf(admin, slug, match)).toMatchObject({ status: "played" });
  await freeze(admin, slug);
  for (const { place } of students) {
    const { versions } = await admin.call("getTeam", place);
    expect(versions[0]).toMatchObject({ is_active: true });
  }
  const matches = await allMatches(admin, slug);
  expect(matches.filter(({ status }) => status !== "played")).toEqual([]);
  for (const [id, result] of seen) expect(matches.find((match) => match.id === id).result).toEqual(result);
  const rated = matches.filter(({ kind }) => kind === "ladder").length;
  // With one team left, the ladder counts what has been played, and plans nothing.
  for (const { place } of students.slice(1)) await admin.call("changeTeam", { ...place, body: { is_withdrawn: true } });
  await admin.call("updateContest", { slug, body: { ladder: "running" } });
  await until(async () => (await standingsOf(admin, slug)).state === "waiting");
  expect((await standingsOf(admin, slug)).matches).toBe(rated);

  await site.stop();
  const database = new Libsql(join(folder, "site.sqlite"));
  expect(database.prepare("PRAGMA integrity_check").raw().all()).toEqual([["ok"]]);
  expect(database.prepare("SELECT count(*) - count(DISTINCT seed || bots) FROM match").raw().all()).toEqual([[0]]);
  const replays = matches.map(({ id }) => `replays/${Math.floor(id / 1000)}/${id}.jsonl.gz`);
  expect(await agon(folder, "verify", ...replays)).toMatchObject({ status: 0 });
});

test("a backup that is taken while the site plays restores all of it, by the command or from the page", async (context) => {
  needs(context, "Python", "bubblewrap", "a C++ compiler");
  const site = await serveSite();
  const { admin, slug, students } = await setUpContest(site, { roster: rosterOf(2), ...SHORT });
  await Promise.all([submit(students[0], starter("tetris", "bot.cpp"), "bot.cpp"), submit(students[1], starter())]);
  const match = await until(async () =>
    (await allMatches(students[0].client, slug)).find(({ replay }) => replay === "available"),
  );
  const final = {
    slug,
    final: (await admin.call("startFinal", { slug, body: { title: "Final", format: "knockout", games: 1 } })).id,
  };
  await until(async () => (await admin.call("getFinal", final)).run.status === "finished");
  const gradesAt = async (client) => (await client.call("downloadResults", { ...final, file: "grades.csv" })).text();
  const grades = await gradesAt(admin);
  const late = await upload(students[1], `${starter()}\n# not checked yet\n`);

  const home = scratchFolder();
  const [copied, download] = await Promise.all([
    agon(home, "backup", site.folder, "it's a backup"),
    admin.call("downloadBackup", {}),
  ]);
  expect(copied.status).toBe(0);
  const files = Object.entries(unzipSync(new Uint8Array(await download.arrayBuffer())));
  const unpacked = join(scratchFolder(Object.fromEntries(files)), files[0][0].split("/")[0]);
  for (const [destination, reason] of [
    ["it's a backup", "already there"],
    [join(site.folder, "copy"), "inside"],
  ])
    expect(await agon(home, "backup", site.folder, destination)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(reason),
    });
  await site.stop();
  rmSync(site.folder, { recursive: true });

  for (const folder of [join(home, "it's a backup"), unpacked]) {
    const restored = await serveSite({ folder });
    const client = await restored.signIn(students[0].id, students[0].password);
    expect(await verdictOn(at(restored, students[1]), late)).toMatchObject({ status: "passed", is_active: true });
    expect(await client.call("getMatch", { slug, match: match.id })).toEqual(match);
    expect((await client.call("getReplay", { slug, match: match.id })).size).toBeGreaterThan(100);
    expect(await gradesAt(await restored.admin())).toBe(grades);
    // A backup has no builds, so the C++ bot is compiled again for this.
    const { matches } = await client.call("challenge", {
      ...students[0].place,
      body: { opponent: students[1].place.team },
    });
    expect((await endOf(client, slug, matches[0])).result.statuses).toEqual(["ok", "ok"]);
    await restored.stop();
  }
});

test("two workers check the uploads and serve the ladder through Redis, and one carries on when the other has gone", async (context) => {
  needs(context, "Python", "bubblewrap", "Redis");
  const redis = await startRedis();
  // A Python that cannot start shows that the server itself runs no bot.
  const site = await serveSite({ args: ["--redis", redis.url, "--python", "no-such-python"] });
  const { admin, slug, students } = await setUpContest(site, { roster: rosterOf(4), ...SHORT });
  const versions = await Promise.all(students.map((student, n) => upload(student, `${starter()}\n# ${n}\n`)));
  await until(async () => (await admin.call("getQueue", { slug })).workers?.length === 0);

  const workers = [0, 1].map(() => {
    const { child, finished } = startAgon(scratchFolder(), ["worker", "--redis", redis.url, "--jobs", "1"]);
    const worker = { child, finished, hasPlayed: false };
    child.stderr.on("data", (text) => (worker.hasPlayed ||= text.includes("played ")));
    return worker;
  });
  await until(async () => (await admin.call("getQueue", { slug })).workers?.length === 2);
  for (const [n, student] of students.entries())
    expect(await verdictOn(student, versions[n])).toMatchObject({ status: "passed" });
  await until(() => workers.every(({ hasPlayed }) => hasPlayed));
  const hasPlayed = ({ wins, draws, losses }) => wins + draws + losses > 0;
  await until(async () => (await standingsOf(admin, slug)).standings.filter(hasPlayed).length === 4);

  workers[0].child.kill("SIGKILL");
  await redis.kill();
  await redis.start();
  const { number } = await submit(students[0], `${starter()}\n# another\n`);
  await until(async () =>
    (await standingsOf(admin, slug)).standings.some((row) => row.version === number && hasPlayed(row)),
  );
  expect((await allMatches(admin, slug)).filter(({ status }) => status !== "played")).toEqual([]);
  workers[1].child.kill("SIGINT");
  await workers[1].finished;
});

test("a change of the setup loses no ladder: a frozen table stays, and changing back restores the ratings", async () => {
  const site = await serveSite({ args: ["--no-sandbox"] });
  const { admin, slug } = await setUpContest(site, { roster: rosterOf(1), ...SHORT });
  const [reference] = [await addReference(admin, slug, "random"), await addReference(admin, slug, "greedy")];
  const change = (body) => admin.call("updateContest", { slug, body });
  await until(async () => (await standingsOf(admin, slug)).matches > 0);
  await freeze(admin, slug);
  const frozen = await standingsOf(admin, slug);
  expect((await change({ setup: { time_limit_ms: 5000 } })).setup).toMatchObject({
    ...SHORT.setup,
    time_limit_ms: 5000,
  });
  expect(await standingsOf(admin, slug)).toEqual(frozen);

  // With one entrant, nothing new is played.
  await admin.call("changeTeam", { ...reference.place, body: { is_withdrawn: true } });
  await change({ ladder: "running" });
  await until(async () => (await standingsOf(admin, slug)).standings.length === 1);
  expect((await standingsOf(admin, slug)).matches).toBe(0);
  await change({ setup: { time_limit_ms: null } });
  await until(async () => (await standingsOf(admin, slug)).matches >= frozen.matches);
});

test("a full disk refuses uploads clearly, loses nothing, and is forgotten once there is room", async (context) => {
  needs(context, "Python", "user namespaces");
  const disk = scratchFolder();
  const mount = 'mount -t tmpfs -o size=24m tmpfs "$0" && exec "$@"';
  const wrapper = ["unshare", "--user", "--mount", "--map-root-user", "sh", "-c", mount, disk];
  const site = await serveSite({ folder: join(disk, "site"), args: ["--no-sandbox"], wrapper });
  const { admin, slug, students } = await setUpContest(site, { roster: rosterOf(1) });
  const [student] = students;
  await submit(student, starter());
  const full = { status: 507, message: expect.stringContaining("disk is full") };
  expect(await refusalOf(upload(student, randomBytes(25 * 2 ** 20), "model.zip"))).toMatchObject(full);

  // The small disk is mounted for the server alone.
  const filler = join("/proc", String(site.child.pid), "root", disk, "filler");
  expect(() => writeFileSync(filler, Buffer.alloc(25 * 2 ** 20))).toThrow("ENOSPC");
  expect(await refusalOf(upload(student, starter()))).toMatchObject(full);
  expect(await refusalOf(site.signIn(student.id, student.password))).toMatchObject(full);
  expect(await student.client.call("getTeam", student.place)).toMatchObject({
    active_version: 1,
    versions: [{ number: 1 }],
  });
  expect(await admin.call("getQueue", { slug })).toMatchObject({ free_bytes: 0 });

  rmSync(filler);
  expect(await submit(student, `${starter()}\n# second\n`)).toMatchObject({ number: 2, is_active: true });
  expect(await (await student.client.call("downloadVersion", { ...student.place, number: 1 })).text()).toBe(starter());
});

test("past their budget the oldest replays are dropped, and their results stay", async () => {
  const site = await serveSite({ args: ["--no-sandbox", "--replay-budget", "1"] });
  const { admin, slug } = await setUpContest(site, {
    roster: rosterOf(1),
    game: "doto",
    ladder: "frozen",
    setup: { configs: [{ rules: { time_of_game: 30 } }] },
  });
  const [first, second] = [await addReference(admin, slug, "random"), await addReference(admin, slug, "greedy")];
  const played = [];
  const oldest = () => admin.call("getMatch", { slug, match: played[0].id });
  do {
    const { matches } = await admin.call("challenge", { ...first.place, body: { opponent: second.place.team } });
    played.push(...(await Promise.all(matches.map((match) => endOf(admin, slug, match)))));
  } while (played.length < 100 && (await oldest()).replay === "available");

  expect(await oldest()).toEqual({ ...played[0], replay: "dropped" });
  expect(await refusalOf(admin.call("getReplay", { slug, match: played[0].id }))).toMatchObject({ status: 410 });
  expect((await admin.call("getReplay", { slug, match: played.at(-1).id })).size).toBeGreaterThan(0);
  const folder = join(site.folder, "replays/0");
  const onDisk = () =>
    readdirSync(folder).reduce(
      (sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
      0,
    );
  await until(async () => (await admin.call("getQueue", { slug })).replay_bytes === onDisk() && onDisk() <= 2 ** 20);
});

test("a bot sees nothing of the site, also where its folder lies in Agon's own", async (context) => {
  needs(context, "Python", "bubblewrap");
  const folder = join(ROOT, ".cache", `site-${process.pid}`);
  context.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const site = await serveSite({ folder });
  const [student] = (await setUpContest(site, { roster: rosterOf(1) })).students;
  const paths = ["site.sqlite", "uploads"].map((name) => join(folder, name));
  expect(paths.every(existsSync)).toBe(true);
  const seen = `[os.path.exists(path) for path in ${JSON.stringify(paths)}], os.environ.get("AGON_ADMIN_PASSWORD")`;
  const { problems } = await submit(student, `${starter()}\nimport os\nraise ValueError(${seen})\n`);
  expect(problems.join()).toContain("([False, False], None)");
});

test("agon play loads nothing of the site", async () => {
  const hook = `export function resolve(name, context, next) {
    if (name.startsWith("@agon/site")) throw new Error("the site was loaded");
    return next(name, context);
  }`;
  const folder = scratchFolder({
    "hook.mjs": hook,
    "register.mjs": 'import { register } from "node:module"; register("./hook.mjs", import.meta.url);',
  });
  const run = (...args) =>
    startAgon(folder, args, { NODE_OPTIONS: "--import=./register.mjs", AGON_LANG: "zh-Hans" }).finished;
  expect(await run("play", "tetris", "random", "random")).toMatchObject({ status: 0 });
  expect((await run("logout")).stderr).toContain("the site was loaded");
});
