import { once } from "node:events";
import { chmodSync } from "node:fs";
import { request } from "node:http";
import { delimiter, join } from "node:path";
import { json } from "node:stream/consumers";
import { agon, needs, ROOT, scratchFolder, startAgon, startRedis } from "@agon/testing";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { socketPathOf } from "../src/api/index.ts";
import { ADMIN_PASSWORD, refusalOf, serveSite, setUpContest, starter, submit, until } from "./site.ts";

const SHORT = { ladder: "frozen", setup: { configs: [{ rounds: 3 }] } };

const begin = async ({ client, place }, seat = 0, number = 1) =>
  (await client.call("playByHand", { ...place, number, body: { seat } })).match;

/** What a page would be told. With `actionFor`, it answers every prompt. */
function connect(url, { client }, match, { actionFor, headers } = {}) {
  const socket = new WebSocket(url.replace("http", "ws") + socketPathOf(match), {
    headers: { ...(client.bearer && { Authorization: `Bearer ${client.bearer}` }), ...headers },
  });
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    messages.push(message);
    if (message.type === "prompt" && actionFor)
      socket.send(JSON.stringify({ turn: message.turn, actions: message.suggestions.map(actionFor), keys: [] }));
  });
  return {
    socket,
    messages,
    prompted: () => until(() => messages.at(-1)?.type === "prompt"),
    closed: once(socket, "close").then(
      () => messages.at(-1),
      ({ message }) => Number(/\d{3}/.exec(message)),
    ),
  };
}

/** Plays to the end with the assistant's moves, or with none, and gives the result once the replay has verified. */
async function playOut(url, person, match) {
  const page = connect(url, person, match, { actionFor: (suggestion) => suggestion });
  expect(await page.closed).toMatchObject({ type: "end" });
  const lines = page.messages.flatMap(({ header, step, footer }) => header ?? step ?? footer ?? []);
  const folder = scratchFolder({ "match.jsonl": `${lines.map((line) => JSON.stringify(line)).join("\n")}\n` });
  expect(await agon(folder, "verify", "match.jsonl")).toMatchObject({ status: 0 });
  return lines.at(-1).result;
}

test("a person plays their bot in every game", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  for (const [game, setup, seat] of [
    ["tetris", SHORT.setup, 1],
    ["pacman", {}, 1],
    ["doto", { configs: [{ rules: { time_of_game: 2 } }] }, 0],
    ["bomberman", { seats: 4, configs: [{ game_duration: 40 }] }, 2],
  ]) {
    const roster = `id,name,team\n${game},Ann,Red\n`;
    const [student] = (await setUpContest(site, { ladder: "frozen", slug: game, game, setup, roster })).students;
    await submit(student, starter(game));
    const { seats } = await playOut(site.url, student, await begin(student, seat));
    expect(seats[seat].bot).toBe("human");
    for (const other of seats.toSpliced(seat, 1)) expect(other, game).toMatchObject({ bot: "Red v1", status: "ok" });
    expect((await student.client.call("getTeam", student.place)).quotas.practice.used).toBe(1);
  }
});

test("only its owner can open a match, and it ends when they begin another, leave, or the site stops", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite({ args: ["--url", "https://example.org/agon/"] });
  const roster = `id,name,team\n${[1, 2, 3, 4, 5].map((id) => `s${id},Student ${id},Red\n`).join("")}`;
  const { admin, slug, students } = await setUpContest(site, { ...SHORT, roster, practice_per_day: 6 });
  const [owner, mate, , , last] = students;
  await submit(owner, starter());
  await submit(owner, "oops(");
  expect(await refusalOf(begin(owner, 0, 2))).toMatchObject({ code: "byHand.notPassed" });
  expect(await refusalOf(begin(owner, 2))).toMatchObject({ code: "challenge.noSeat" });

  const match = await begin(owner);
  const first = connect(`${site.url}agon/`, owner, match, { headers: { Origin: "https://example.org" } });
  await first.prompted();
  for (const [person, headers, status] of [
    [{ client: site.visitor }, {}, 401],
    [mate, {}, 404],
    [{ client: admin }, {}, 404],
    [owner, { Origin: "https://example.com" }, 403],
  ])
    expect(await connect(site.url, person, match, { headers }).closed).toBe(status);

  first.socket.send("not JSON");
  const reloaded = connect(site.url, owner, match);
  expect((await first.closed).message).toContain("another tab");
  await reloaded.prompted();
  expect(reloaded.messages).toEqual(first.messages.slice(0, -1));
  const pages = [connect(site.url, owner, await begin(owner))];
  expect((await reloaded.closed).message).toContain("you began another");
  expect(await connect(site.url, owner, match).closed).toBe(404);

  for (const student of students.slice(1, 4)) pages.push(connect(site.url, student, await begin(student)));
  expect(await refusalOf(begin(last))).toMatchObject({ code: "byHand.full", status: 429 });
  await pages[1].prompted();
  pages[1].socket.send("x".repeat(20_000));
  await pages[1].closed;
  // Its place is free once the time for a reload has passed. The refusals have cost nothing.
  await expect.poll(() => begin(last).catch(() => ""), { interval: 3000, timeout: 120_000 }).not.toBe("");
  expect(await refusalOf(begin(owner))).toMatchObject({ code: "quota.practice" });
  expect((await admin.call("getQueue", { slug })).notices).toEqual([]);

  await site.stop();
  expect((await pages[0].closed).message).toContain("The site is stopping");
  expect(site.output.stderr).toBe("");
});

test("with workers, the server builds the bot for itself, or refuses if it has no sandbox", async (context) => {
  needs(context, "Redis", "a C++ compiler", "bubblewrap");
  const redis = await startRedis();
  startAgon(ROOT, ["worker", "--redis", redis.url, "--jobs", "1"]);
  const args = ["--redis", redis.url];
  const site = await serveSite({ args });
  const { students } = await setUpContest(site, SHORT);
  expect(await submit(students[0], starter("tetris", "bot.cpp"), "bot.cpp")).toMatchObject({ status: "passed" });
  const { seats } = await playOut(site.url, students[0], await begin(students[0], 1));
  expect(seats[0]).toMatchObject({ bot: "Red v1", status: "ok" });
  await site.stop();

  const tools = scratchFolder({ bwrap: "#!/bin/sh\necho 'No permissions to create a new namespace' >&2\nexit 1\n" });
  chmodSync(join(tools, "bwrap"), 0o755);
  const bare = await serveSite({ folder: site.folder, args, env: { PATH: tools + delimiter + process.env.PATH } });
  const admin = await bare.admin();
  const refusal = await refusalOf(begin({ client: admin, place: students[0].place }));
  expect(refusal).toMatchObject({ code: "byHand.noSandbox" });
  expect((await admin.call("getQueue", students[0].place)).notices[0].message).toContain("has no sandbox");
});

test("a request that offers to upgrade to HTTP/2 is answered as any other", async () => {
  const site = await serveSite({ args: ["--no-sandbox"] });
  const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "" };
  const sent = request(`${site.url}api/auth/sign-in/username`, { method: "POST", headers });
  sent.end(JSON.stringify({ username: "admin", password: ADMIN_PASSWORD }) + " ".repeat(500_000));
  const [response] = await once(sent, "response");
  expect(await json(response)).toMatchObject({ user: { is_organiser: true } });
});
