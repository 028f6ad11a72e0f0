// A real `agon serve` for a test, and clients that are signed in to it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder, startAgon } from "@agon/testing";
import { expect, onTestFinished, vi } from "vitest";
import { SiteClient } from "../src/api/index.ts";

export const ADMIN_PASSWORD = "the organiser's password";

export const ROSTER = "id,name,team\n2021001,张三,Red\n2021002,李四,Blue\n2021003,Wang Wu,Blue\n2021004,赵六,\n";

/** Waits for what `read` gives to be truthy, and gives it. */
export const until = (read, timeout = 200_000) => vi.waitUntil(read, { timeout, interval: 100 });

export const starter = (game = "tetris", file = "bot.py") =>
  readFileSync(join(ROOT, "packages", game, "starters", file), "utf8");

/** It runs until the test ends. `url` is on loopback, whatever `--url` says. */
export async function serveSite({ folder = join(scratchFolder(), "site"), args = [], env = {}, wrapper = [] } = {}) {
  const command = ["serve", folder, ...(args.includes("--port") ? [] : ["--port", "0"]), ...args];
  const { child, finished } = startAgon(ROOT, command, { AGON_ADMIN_PASSWORD: ADMIN_PASSWORD, ...env }, wrapper);
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (output[stream] += text));
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return finished;
  };
  onTestFinished(async () => void (await stop()));
  const address = args.includes("--url") ? /listens on (\S+)/ : /site is at (\S+)/;
  const [, url] = await until(() => {
    if (child.exitCode !== null) throw new Error(`agon serve has ended:\n${output.stderr}`);
    return address.exec(output.stdout);
  });
  const signIn = async (username, password) => {
    const { token } = await new SiteClient(url).call("signIn", { body: { username, password } });
    return Object.assign(new SiteClient(url, token), { bearer: token });
  };
  return {
    url,
    folder,
    child,
    output,
    stop,
    signIn,
    visitor: new SiteClient(url),
    admin: () => signIn("admin", ADMIN_PASSWORD),
  };
}

/** Creates a contest with a roster. Each student has a `client`, and `place` for the paths of their team. */
export async function setUpContest(site, { roster = ROSTER, slug = "spring", game = "tetris", ...settings } = {}) {
  const admin = await site.admin();
  await admin.call("createContest", { body: { slug, game, ...settings } });
  const { accounts } = await admin.call("importRoster", { slug, body: new Blob([roster]) });
  const students = [];
  for (const account of accounts.filter(({ password }) => password)) {
    const client = await site.signIn(account.id, account.password);
    const { my_team } = await client.call("getContest", { slug });
    students.push({ ...account, client, place: { slug, team: my_team } });
  }
  return { admin, slug, students };
}

export const upload = ({ client, place }, content, name = "bot.py") =>
  client.call("upload", { ...place, query: { name }, body: new Blob([content]) });

export const verdictOn = ({ client, place }, { number }) =>
  until(async () => {
    const version = await client.call("getVersion", { ...place, number });
    return /passed|failed/.test(version.status) && version;
  });

/** Uploads, and waits for the check. */
export const submit = async (student, content, name) => verdictOn(student, await upload(student, content, name));

/** Adds a built-in bot as a reference, and waits until it has passed. */
export async function addReference(admin, slug, built_in, { name = built_in, is_hidden = false } = {}) {
  const { id } = await admin.call("addReference", { slug, body: { name, built_in, is_hidden } });
  const reference = { client: admin, place: { slug, team: id } };
  expect(await verdictOn(reference, { number: 1 })).toMatchObject({ status: "passed" });
  return reference;
}

export const endOf = (client, slug, { id }) =>
  until(async () => {
    const match = await client.call("getMatch", { slug, match: id });
    return /played|failed/.test(match.status) && match;
  });

/** The error with which a call is refused. */
export const refusalOf = (call) =>
  call.then(
    (answer) => expect.unreachable(`it was answered with ${JSON.stringify(answer)}`),
    (error) => error,
  );
