import { existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { agon, needs, ROOT, scratchFolder, startAgon, startRedis } from "@agon/testing";
import { expect, onTestFinished, test } from "vitest";
import {
  bytesOf,
  endOfFinal,
  filesIn,
  pageIn,
  playFinal,
  replayOf,
  reportOf,
  reveal,
  startFinal,
  tableOf,
} from "./finals.ts";
import { addReference, refusalOf, serveSite, setUpContest, starter, submit, until, upload, verdictOn } from "./site.ts";

const SHORT = { ladder: "frozen", setup: { configs: [{ rounds: 8 }] } };

const PAUSE = '__import__("time").sleep(0.2)';

/** The starter, which also prints these words. */
const saying = (words, game = "tetris") =>
  starter(game).replace("turn.debug(", `print("${words}")\n        turn.debug(`);

const codeOf = async (call) => (await refusalOf(call)).code;

const botsIn = (pairings) => pairings.map(({ bots }) => bots.toSorted()).sort();

test("a knockout is revealed round by round, and nobody sees more than that", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const { admin, slug, students } = await setUpContest(site, { ...SHORT, is_public: true });
  const [red, blue, , loner] = students;
  await Promise.all([submit(red, saying("red words")), submit(blue, saying("blue words")), submit(loner, "oops(")]);
  const references = [await addReference(admin, slug, "random"), await addReference(admin, slug, "greedy")];
  const ids = references.map(({ place }) => place.team);
  const place = await playFinal(admin, slug, { format: "knockout", references: ids });
  const whole = await reportOf(admin, place);
  const [semis, [last]] = whole.bracket;
  const inRound = (number) => whole.matches.filter(({ round }) => round === number);
  expect(botsIn(semis).flat().sort()).toEqual(["Blue", "Red", "greedy", "random"]);
  expect(whole.rejects).toEqual([{ bot: loner.team, reason: expect.stringContaining("SyntaxError") }]);
  const outsiders = [red.client, site.visitor];
  const feedback = () => red.client.call("downloadFeedback", { ...place, ...red.place });

  async function expectNothingShown() {
    for (const client of outsiders) {
      expect(await client.call("listFinals", { slug })).toEqual({ finals: [] });
      for (const name of ["getFinal", "getFinalReport", "getFinalRevision"])
        expect(await codeOf(client.call(name, place))).toBe("final.unknown");
      expect(await codeOf(replayOf(client, place, whole.matches[0]))).toBe("final.unknown");
    }
    expect(await codeOf(feedback())).toBe("final.unknown");
  }
  await expectNothingShown();

  await reveal(admin, place, 1);
  for (const client of outsiders) {
    const { finals } = await client.call("listFinals", { slug });
    expect(finals).toMatchObject([{ rounds: 2, revealed_rounds: 1, has_feedback: false, run: null }]);
    const report = await reportOf(client, place);
    expect(report).toMatchObject({ bracket: [semis], rejects: [], progress: { played: 4, finished: false } });
    expect(report.matches.map(({ id }) => id)).toEqual(inRound(1).map(({ id }) => id));
    expect(report.points.map(({ max_points }) => max_points)).toEqual([2, 2, 2, 2]);
    expect(report.tables[0].standings.map(({ rank }) => rank)).toEqual([1, 1, 3, 3]);
    for (const { wins, draws, losses } of report.tables[0].standings) expect(wins + draws + losses).toBeLessThan(3);
    for (const match of inRound(2)) {
      expect(JSON.stringify(report)).not.toMatch(new RegExp(`${match.id}|${match.seed}`));
      expect(await codeOf(replayOf(client, place, match))).toBe("match.unknown");
    }
  }
  expect(await codeOf(feedback())).toBe("final.notRevealed");

  const wordsIn = async (client, team) => {
    const replay = await replayOf(
      client,
      place,
      inRound(1).find(({ bots }) => bots.includes(team)),
    );
    return gunzipSync(await bytesOf(replay)).includes(`${team.toLowerCase()} words`);
  };
  expect([await wordsIn(red.client, "Red"), await wordsIn(red.client, "Blue")]).toEqual([true, false]);
  expect([await wordsIn(site.visitor, "Red"), await wordsIn(admin, "Blue")]).toEqual([false, true]);
  const saved = join(scratchFolder(), "final.jsonl.gz");
  writeFileSync(saved, await bytesOf(await replayOf(site.visitor, place, inRound(1)[0])));
  expect(await agon(ROOT, "verify", saved)).toMatchObject({ status: 0 });

  expect(await codeOf(reveal(admin, place, 3))).toBe("final.noSuchRound");
  await reveal(admin, place, 2);
  const shown = await reportOf(site.visitor, place);
  expect(shown).toMatchObject({ bracket: whole.bracket, points: whole.points, progress: { finished: true } });
  expect(JSON.stringify(shown)).not.toMatch(/SyntaxError|\b202100\d\b|张三|李四|Wang|赵六/);
  expect(await red.client.call("getFinal", place)).toMatchObject({ has_feedback: true });
  expect(Object.keys(await filesIn(await feedback())).filter((name) => !name.startsWith("Red/"))).toEqual([]);
  const failure = await loner.client.call("downloadFeedback", { ...place, ...loner.place });
  expect(pageIn(await filesIn(failure), loner.team)).toContain("SyntaxError");
  await reveal(admin, place, 0);
  await expectNothingShown();

  // A team that has been renamed since keeps its place.
  await admin.call("renameTeam", { ...red.place, body: { name: "Crimson" } });
  const again = await playFinal(admin, slug, { format: "knockout", references: ids, seeded_from: place.final, top: 2 });
  const finalists = last.bots.map((bot) => bot.replace("Red", "Crimson"));
  expect(botsIn((await reportOf(admin, again)).bracket.flat())).toEqual([finalists.sort()]);

  const folder = join(site.folder, "finals", place.final);
  const ruling = ["ruling", folder, "--void", inRound(1)[0].id, "--reason", "a power cut"];
  expect(await agon(ROOT, ...ruling)).toMatchObject({ status: 0 });
  expect((await reportOf(admin, place)).rulings).toMatchObject([{ kind: "void", reason: "a power cut" }]);
  await admin.call("deleteFinal", place);
  expect(readdirSync(join(site.folder, "finals"))).toEqual([again.final]);
  const { entries } = await admin.call("getLog", { slug });
  expect(entries.flatMap(({ action }) => /^(\w+)_final$/.exec(action)?.[1] ?? []).join(" ")).toBe(
    "delete start reveal reveal reveal start",
  );
});

test("a panel with a hidden bot grades every student", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const roster = "id,name,team\n1,Ann,Red\n2,Bo,Blue\n3,Cy,Blue\n4,Di,Idle\n5,Ed,Gone\n";
  const { admin, slug, students } = await setUpContest(site, { ...SHORT, roster, can_join: true });
  const [red, blue, , , gone] = students;
  const { join_code: code } = await admin.call("getContest", { slug });
  const account = { id: "guest", name: "Flo", password: "a long password" };
  await site.visitor.call("join", { body: { code, account, team_name: "Late" } });
  // The check always has the same blocks, which its error gives away. This bot is slow on those, and crashes on others.
  const expecting = (blocks) =>
    starter().replace(
      "turn.debug(",
      `assert self.blocks == ${blocks}, self.blocks\n        ${PAUSE}\n        turn.debug(`,
    );
  const crashing = expecting(/\[\d[\d, ]+\]/.exec((await submit(blue, expecting("[]"))).problems[0])[0]);
  await Promise.all([submit(red, saying("red words")), submit(gone, starter())]);
  await admin.call("changeTeam", { ...gone.place, body: { is_withdrawn: true } });
  const shown = await addReference(admin, slug, "random");
  const hidden = await addReference(admin, slug, "greedy", { name: "Secret", is_hidden: true });
  const references = [shown.place.team, hidden.place.team];

  const waiting = await upload(blue, crashing);
  const refused = (request) => refusalOf(startFinal(admin, slug, request));
  expect(await refused({ format: "panel", references })).toMatchObject({ code: "final.checksWaiting" });
  expect(await verdictOn(blue, waiting)).toMatchObject({ status: "passed" });
  for (const [request, words] of [
    [{ format: "swiss", references }, "Secret is hidden"],
    [{ format: "panel" }, "at least one reference bot"],
    [{ format: "panel", references: [red.place.team] }, "not a reference bot"],
    [{ format: "knockout", rounds: 3 }, "rounds does not go with"],
    [{ format: "knockout", top: 2 }, "seed the final"],
    [{ format: "knockout", seeded_from: "ladder", top: 5 }, "it needs 5"],
    [{ format: "knockout", seeded_from: "elsewhere" }, "only from the ladder"],
    [{ format: "cup", groups: 2 }, "too few"],
    [{ format: "sample" }, "more than two seats"],
    [{ format: "gauntlet", challenger: gone.place.team }, "needs a challenger"],
    [{ format: "round-robin", whole_teams: true }, "team"],
  ])
    expect((await refused(request)).message).toContain(words);
  expect(await admin.call("listFinals", { slug })).toEqual({ finals: [] });

  const place = await playFinal(admin, slug, { format: "panel", references });
  const grades = await tableOf(admin, place, "grades.csv");
  expect(grades.map(({ id, name, team, status, max_points }) => [id, name, team, status, max_points].join())).toEqual([
    "1,Ann,Red,ok,4",
    "2,Bo,Blue,ok,4",
    "3,Cy,Blue,ok,4",
    "4,Di,Idle,absent,4",
    "5,Ed,Gone,absent,4",
    "guest,Flo,Late,absent,4",
  ]);
  const moodle = await tableOf(admin, place, "grades-moodle.csv");
  expect(moodle.map((row) => Number(row["Agon tetris"]))).toEqual(grades.map(({ points }) => 25 * points));
  expect(await tableOf(admin, place, "grades-canvas.csv")).toHaveLength(grades.length + 1);
  expect(await tableOf(admin, place, "matches.csv")).toHaveLength(8);
  const zipOf = async (file, query) => filesIn(await admin.call("downloadResults", { ...place, file, query }));
  expect(Object.keys(await zipOf("sources.zip"))).toEqual(["Blue/bot.py", "Red/bot.py"]);
  expect(pageIn(await zipOf("feedback.zip", { language: "zh-Hant" }), "Red")).toContain('lang="zh-Hant"');

  await admin.call("changeTeam", { ...shown.place, body: { is_hidden: true } });
  expect(await codeOf(reveal(admin, place, 1))).toBe("final.hiddenSince");
  await admin.call("changeTeam", { ...shown.place, body: { is_hidden: false } });
  await reveal(admin, place, 1);
  const report = await reportOf(blue.client, place);
  expect(JSON.stringify(report)).not.toContain("Secret");
  expect(report).toMatchObject({ progress: { played: 4, planned: 4 }, points: [{ max_points: 4 }, { max_points: 4 }] });
  for (const match of (await reportOf(admin, place)).matches.filter(({ bots }) => bots.includes("Secret")))
    expect(await codeOf(replayOf(blue.client, place, match))).toBe("match.unknown");
  const files = await filesIn(await blue.client.call("downloadFeedback", { ...place, ...blue.place }));
  expect(pageIn(files, "Blue")).not.toContain("Secret");
  // It has crashed in all four matches, two of which were against the hidden bot.
  expect(grades[1].forfeits).toBe("4");
  expect(Object.keys(files)).toEqual(["Blue/fault-1.jsonl.gz", "Blue/fault-2.jsonl.gz", "Blue/index.html"]);
});

test("a Swiss final in Pac-Man shows each role's table after the revealed rounds", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const { admin, slug, students } = await setUpContest(site, { game: "pacman", ladder: "frozen" });
  const [{ client }] = students;
  await submit(students[0], starter("pacman"));
  const references = [(await addReference(admin, slug, "random")).place.team];
  const place = await playFinal(admin, slug, { format: "swiss", rounds: 2, references });
  const whole = await reportOf(admin, place);
  await reveal(admin, place, 1);
  const report = await reportOf(client, place);
  expect(report.tables.map(({ role, standings }) => `${role} ${standings.length}`)).toEqual(["pacman 2", "ghosts 2"]);
  expect(report.swiss_rounds).toEqual([whole.swiss_rounds[0], []]);
  expect(report.matches).toEqual(whole.matches.slice(0, 2));
  // Two bots are compared against one opponent, whom they meet in different rounds.
  expect(report.points.map(({ max_points }) => max_points)).toEqual([0, 0]);
  expect(whole.points.map(({ max_points }) => max_points)).toEqual([4, 4]);
});

test("a final outlives a cancellation, a failure and kill -9, and a backup has it", async (context) => {
  needs(context, "Python", "bubblewrap");
  let site = await serveSite({ args: ["--jobs", "1"] });
  let { admin, slug, students } = await setUpContest(site, SHORT);
  const slow = starter().replace("self.blocks =", `${PAUSE}\n        self.blocks =`);
  await submit(students[0], slow);
  const references = [(await addReference(admin, slug, "random")).place.team];
  const place = await startFinal(admin, slug, { format: "round-robin", games: 12, references });
  const next = await startFinal(admin, slug, { format: "gauntlet", challenger: references[0] });
  const played = async () => (await reportOf(admin, place).catch(() => undefined))?.matches ?? [];
  const passes = (count) => until(async () => (await played()).length > count && played());
  await passes(0);
  expect((await admin.call("getFinal", next)).run.status).toBe("queued");
  expect(await codeOf(reveal(admin, place, 1))).toBe("final.notFinished");
  await admin.call("cancelFinal", next);
  expect((await admin.call("cancelFinal", place)).run.status).toBe("cancelled");
  // The versions of its start play on, whatever is uploaded later.
  await submit(students[0], saying("a later version"));

  const folder = join(site.folder, "finals", place.final);
  renameSync(folder, `${folder}-aside`);
  writeFileSync(folder, "");
  await admin.call("resumeFinal", place);
  expect((await endOfFinal(admin, place)).run).toMatchObject({
    status: "failed",
    reason: expect.stringMatching(/folder/),
  });
  renameSync(folder, `${folder}-file`);
  renameSync(`${folder}-aside`, folder);

  const cancelledAt = (await played()).length;
  await admin.call("resumeFinal", place);
  const before = await passes(cancelledAt);
  const backup = join(scratchFolder(), "backup");
  await site.stop("SIGKILL");
  expect(await agon(ROOT, "backup", site.folder, backup)).toMatchObject({ status: 0 });
  expect(before.length).toBeLessThan(24);
  for (const from of [site.folder, backup]) {
    site = await serveSite({ folder: from });
    admin = await site.admin();
    expect((await endOfFinal(admin, place)).run.status).toBe("finished");
    const after = await played();
    expect(after).toEqual(expect.arrayContaining(before));
    expect([after.length, new Set(after.map(({ id }) => id)).size]).toEqual([24, 24]);
    expect(String(gunzipSync(await bytesOf(await replayOf(admin, place, after.at(-1)))))).not.toContain("a later");
    expect((await admin.call("getFinal", next)).run.status).toBe("cancelled");
    await site.stop();
  }
});

test("a worker plays a final through Redis, and it goes with its contest", async (context) => {
  needs(context, "Redis", "Python", "bubblewrap");
  const redis = await startRedis();
  const site = await serveSite({ args: ["--redis", redis.url] });
  const startWorker = () => {
    const { child, finished } = startAgon(ROOT, ["worker", "--redis", redis.url, "--jobs", "1"]);
    const stop = () => child.kill() && finished;
    onTestFinished(async () => void (await stop()));
    return stop;
  };
  const stopWorker = startWorker();
  const { admin, slug } = await setUpContest(site, SHORT);
  const { id: team } = await admin.call("addReference", { slug, body: { name: "Ours" } });
  await submit({ client: admin, place: { slug, team } }, starter());
  const references = [team, (await addReference(admin, slug, "random")).place.team];
  await stopWorker();

  const place = await startFinal(admin, slug, { format: "round-robin", references });
  const progress = await until(async () => (await admin.call("getFinal", place)).run.progress);
  expect(progress).toEqual({ stage: "checking", done: 0, total: 2 });
  startWorker();
  expect((await endOfFinal(admin, place)).run.status).toBe("finished");
  expect((await reportOf(admin, place)).matches.map(({ statuses }) => statuses.join())).toEqual(["ok,ok", "ok,ok"]);
  const folder = join(site.folder, "finals", place.final);
  // The server has not unpacked the bot, let alone run it.
  expect(readdirSync(join(folder, "bots"))).toEqual([expect.stringMatching(/\.bundle$/)]);

  const running = await startFinal(admin, slug, { format: "round-robin", references, games: 1000 });
  await until(async () => (await admin.call("getFinal", running)).run.progress?.stage === "playing");
  await admin.call("deleteContest", { slug });
  expect([existsSync(folder), readdirSync(join(site.folder, "finals"))]).toEqual([false, []]);
});

test("the ladder's best four play a cup, whose groups are its first round", async () => {
  const site = await serveSite({ args: ["--no-sandbox"] });
  const { admin, slug } = await setUpContest(site, { ...SHORT, ladder: "running", is_public: true });
  const references = [];
  for (const name of "ABCDE") references.push((await addReference(admin, slug, "random", { name })).place.team);
  const ranked = async () => (await admin.call("getStandings", { slug })).standings.map(({ bot }) => bot);
  await until(async () => (await ranked()).length === 5);
  await admin.call("updateContest", { slug, body: { ladder: "frozen" } });
  // The ladder may still be rating its last matches.
  const before = await ranked();
  const place = await startFinal(admin, slug, { format: "cup", groups: 2, seeded_from: "ladder", top: 4, references });
  const draws = [before, await ranked()].map(([a, b, c, d]) => botsIn([{ bots: [a, d] }, { bots: [b, c] }]));
  expect(await endOfFinal(admin, place)).toMatchObject({ rounds: 3 });

  await reveal(admin, place, 1);
  const { groups, bracket, matches } = await reportOf(site.visitor, place);
  expect(draws).toContainEqual(botsIn(groups.map(({ standings }) => ({ bots: standings.map(({ bot }) => bot) }))));
  expect([bracket, matches.length]).toEqual([[], 4]);
});
