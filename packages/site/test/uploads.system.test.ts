import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { needs, zip } from "@agon/testing";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { pathOf } from "../src/api/index.ts";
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

const TWO_TEAMS = "id,name,team\n1,A,Red\n2,B,Blue\n";
const filesIn = async (blob) => unzipSync(new Uint8Array(await blob.arrayBuffer()));

/** An upload whose length is not announced, and whose end the test decides. */
function openUpload(site, { client, place }) {
  const headers = { Authorization: `Bearer ${client.bearer}` };
  const sending = request(site.url + pathOf("upload", { ...place, query: { name: "bot.py" } }), {
    method: "POST",
    headers,
  });
  sending.on("error", () => {});
  return { sending, answered: new Promise((resolve) => sending.once("response", resolve)) };
}

test("a bad upload gets its reason, and the active version stays", async (context) => {
  needs(context, "Python", "bubblewrap", "a C++ compiler");
  const site = await serveSite();
  const [student] = (await setUpContest(site, { roster: TWO_TEAMS, max_upload_mb: 1 })).students;
  const { client, place } = student;
  const inGbk = Buffer.concat([
    Buffer.from("# "),
    Buffer.from("ced2b5c4bbfac6f7c8cba3acd5e2cac7d2bbb8f6b2e2cad4", "hex"),
    Buffer.from(`\n${starter()}`),
  ]);
  expect(await submit(student, zip({ "作业/bot.py": inGbk, "__MACOSX/._bot.py": "" }), "作业 (1).ZIP")).toMatchObject({
    status: "passed",
    is_active: true,
  });
  expect((await client.call("getSource", { ...place, number: 1 })).files).toMatchObject([
    { path: "bot.py", text: expect.stringContaining("class Bot") },
  ]);

  for (const [name, content, reason] of [
    ["bot.zip", "this is text", /zip/],
    ["report.zip", zip({ "report.pdf": "%PDF" }), /no bot/],
    ["report.docx", randomBytes(100), /no bot|not a bot/],
    ["bot.rar", "Rar!\x1a\x07\x01\x00", /pack the files again/],
    ["zeros.zip", zip({ "bot.py": starter(), "data.bin": Buffer.alloc(5 * 2 ** 20) }), /4 MB/],
    ["escape.zip", zip({ "../bot.py": starter() }), /\.\.\/bot\.py/],
    ["bot.py", "import no_such_module\nclass Bot: pass\n", /no_such_module/],
  ]) {
    const { status, problems } = await submit(student, content, name);
    expect({ status, text: problems.join("\n") }, name).toEqual({
      status: "failed",
      text: expect.stringMatching(reason),
    });
    expect(problems.join()).not.toContain(site.folder);
  }
  const unbuilt = await submit(student, '#include "agon.hpp"\nint main() { first_mistake; }\n', "bot.cpp");
  expect(unbuilt).toMatchObject({ status: "failed", build_log: expect.stringMatching(/^\$ .*first_mistake/s) });
  expect(await refusalOf(client.call("activateVersion", { ...place, number: unbuilt.number }))).toMatchObject({
    status: 409,
  });
  expect(await refusalOf(client.call("checkAgain", { ...place, number: unbuilt.number }))).toMatchObject({
    status: 403,
  });

  expect(await refusalOf(upload(student, randomBytes(2 ** 20 + 1)))).toMatchObject({
    status: 413,
    message: expect.stringContaining("1 MB"),
  });
  expect(await refusalOf(upload(student, "x", "../bot.py"))).toMatchObject({ status: 400 });
  const endless = openUpload(site, student);
  endless.sending.write(randomBytes(2 ** 20 + 1));
  expect((await endless.answered).statusCode).toBe(413);
  const brokenOff = openUpload(site, student);
  brokenOff.sending.write(starter());
  await until(() => readdirSync(join(site.folder, "tmp")).length > 0);
  brokenOff.sending.destroy();
  await until(() => readdirSync(join(site.folder, "tmp")).length === 0);

  const team = await client.call("getTeam", place);
  expect(team).toMatchObject({ active_version: 1, quotas: { uploads: { used: unbuilt.number } } });
  expect(readdirSync(join(site.folder, "uploads"))).toHaveLength(team.versions.length);
  expect(site.output.stderr).toBe("");
});

test("a starter's zip passes as it is, with its build log, and any version that passed can be the active one", async (context) => {
  needs(context, "Python", "bubblewrap", "a C++ compiler");
  const site = await serveSite();
  const { admin, slug, students } = await setUpContest(site, { roster: "id,name,team\n1,A,a/b\n", ladder: "frozen" });
  const [student] = students;
  const cpp = await site.visitor.call("downloadStarter", { game: "tetris", language: "cpp" });
  expect(await submit(student, cpp, "tetris-cpp.zip")).toMatchObject({
    status: "passed",
    build_log: expect.stringContaining("bot.cpp"),
  });

  // What the team chooses while a check waits is not undone by that check.
  const { file_name, code } = await site.visitor.call("getStarter", { game: "tetris", language: "ts" });
  const waiting = await upload(student, code, file_name);
  await student.client.call("activateVersion", { ...student.place, number: 1 });
  expect(await verdictOn(student, waiting)).toMatchObject({ status: "passed", is_active: false });
  await student.client.call("activateVersion", { ...student.place, number: 2 });

  expect(await (await student.client.call("downloadVersion", { ...student.place, number: 2 })).text()).toBe(code);
  const active = await filesIn(await admin.call("downloadSources", { slug }));
  expect(Object.entries(active).map(([path, bytes]) => [path, strFromU8(bytes)])).toEqual([["a_b/v2/bot.ts", code]]);
  const all = await filesIn(await admin.call("downloadSources", { slug, query: { all_versions: "true" } }));
  expect(Object.keys(all)).toEqual(["a_b/v1/tetris-cpp.zip", "a_b/v2/bot.ts"]);
});

test("the time of receipt decides the deadline, and one team can be granted more", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const { admin, slug, students } = await setUpContest(site, { roster: TWO_TEAMS, opens_at: "2099-01-01T00:00:00Z" });
  const [red, blue] = students;
  const change = (body) => admin.call("updateContest", { slug, body });
  expect(await refusalOf(upload(red, starter()))).toMatchObject({ code: "contest.notOpen" });
  await change({ opens_at: null });
  const reference = await addReference(admin, slug, "random");
  await submit(blue, starter());

  const inTime = await upload(red, starter());
  await change({ deadline: inTime.received_at });
  expect(await verdictOn(red, inTime)).toMatchObject({ is_active: true });
  for (const late of [
    () => upload(red, starter()),
    () => red.client.call("activateVersion", { ...red.place, number: 1 }),
  ])
    expect(await refusalOf(late())).toMatchObject({ status: 403, code: "contest.pastDeadline" });

  // The freeze closes other teams to challenges, and leaves practice open.
  const challenge = ({ place }) => red.client.call("challenge", { ...red.place, body: { opponent: place.team } });
  expect(await refusalOf(challenge(blue))).toMatchObject({ code: "challenge.frozen" });
  expect(await endOf(red.client, slug, (await challenge(reference)).matches[0])).toMatchObject({ status: "played" });

  await admin.call("changeTeam", { ...blue.place, body: { deadline: "2099-01-01T00:00:00Z" } });
  expect(await submit(blue, starter())).toMatchObject({ number: 2, is_active: true });
  expect(await refusalOf(upload(red, starter()))).toMatchObject({ code: "contest.pastDeadline" });

  // Beginning in time is not enough.
  const deadline = Date.now() + 3000;
  await change({ deadline: new Date(deadline).toISOString() });
  const slow = openUpload(site, red);
  slow.sending.write(starter());
  await until(() => Date.now() > deadline);
  slow.sending.end("\n");
  expect((await slow.answered).statusCode).toBe(403);
});

test("quotas and rate limits answer 429 with the time to wait, also to requests that come at once", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const settings = { roster: TWO_TEAMS, uploads_per_day: 3, challenges_per_day: 1, practice_per_day: 1 };
  const { admin, slug, students } = await setUpContest(site, settings);
  const [red, blue] = students;
  const challenge = () => red.client.call("challenge", { ...red.place, body: { opponent: blue.place.team } });
  await submit(red, starter());
  expect(await refusalOf(challenge())).toMatchObject({
    code: "challenge.noBot",
    message: expect.stringContaining("Blue"),
  });
  await submit(blue, starter());
  const run = () =>
    red.client.call("run", { ...red.place, body: { file_name: "a.py", code: "def (", opponent: "random", seat: 1 } });

  for (const [send, allowed] of [
    [challenge, 1],
    [run, 1],
    [() => upload(red, "x", "notes.txt"), 2],
  ]) {
    const answers = await Promise.allSettled([send(), send(), send(), send()]);
    const refusals = answers.flatMap(({ reason }) => reason ?? []);
    expect(refusals).toHaveLength(4 - allowed);
    for (const { status, retryAfter } of refusals) expect([status, Math.round(retryAfter / 3600)]).toEqual([429, 24]);
  }
  const [mine] = (await red.client.call("listMatches", { slug, query: { kind: "run" } })).matches;
  const ended = await endOf(red.client, slug, mine);
  expect(ended.seats).toEqual([
    { name: "random", team: null, version: null },
    { name: "Red", team: red.place.team, version: null },
  ]);
  const { matches: losses } = await red.client.call("listMatches", {
    slug,
    query: { team: red.place.team, kind: "run", outcome: "loss" },
  });
  expect(losses).toEqual([ended]);

  await admin.call("updateContest", { slug, body: { uploads_per_day: 1000 } });
  const burst = await Promise.allSettled(Array.from({ length: 25 }, () => upload(blue, "x", "notes.txt")));
  const { reason } = burst.findLast(({ status }) => status === "rejected");
  expect(reason).toMatchObject({ status: 429, code: "limit.tooOften" });
  expect(reason.retryAfter).toBeLessThanOrEqual(60);
});

test.for([
  ["doto", 2, 2],
  ["pacman", 2, 2],
  ["bomberman", 4, 2],
])(
  "a starter passes its check in %s, and challenges a reference bot from each side",
  async ([game, seats, count], context) => {
    needs(context, "Python", "bubblewrap");
    const site = await serveSite();
    const config = game === "doto" ? { rules: { time_of_game: 5 } } : {};
    const { admin, slug, students } = await setUpContest(site, {
      game,
      roster: "id,name,team\n1,A,Red\n",
      ladder: "frozen",
      setup: { seats, configs: [config] },
    });
    const [student] = students;
    const { roles } = await admin.call("getContest", { slug });
    expect(await submit(student, starter(game))).toMatchObject({ status: "passed", roles });
    const reference = await addReference(admin, slug, "random");
    const { matches } = await student.client.call("challenge", {
      ...student.place,
      body: { opponent: reference.place.team },
    });
    const ended = await Promise.all(matches.map((match) => endOf(student.client, slug, match)));
    expect(ended.map(({ seats }) => seats[0].name)).toEqual(["Red", "random"]);
    expect(ended.flatMap(({ result }) => result.statuses)).toEqual(Array(seats * count).fill("ok"));
  },
);
