import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { eventually, needs, scratchFolder } from "@agon/testing";
import { expect, onTestFinished, vi } from "vitest";
import { run } from "../src/run.ts";
import { ROOT } from "../src/workspace.ts";

/** The address of an `agon view` or an `agon serve` that lasts for the test. */
async function addressOf(agon, folder, args, env = {}) {
  const child = spawn(agon, args, { cwd: folder, env: { ...process.env, ...env } });
  const closed = once(child, "close");
  onTestFinished(() => child.kill("SIGKILL") && closed);
  let said = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (said += text));
  await eventually(() => expect(said).toMatch(/http:\S+\s/));
  return /http:\S+/.exec(said)[0];
}

/** The site has threads, libraries and pages of its own. */
async function expectWorkingSite(agon, folder) {
  const env = { AGON_ADMIN_PASSWORD: "the organiser's password", XDG_CONFIG_HOME: join(folder, "config") };
  const url = await addressOf(agon, folder, ["serve", "site", "--demo", "--port", "0"], env);
  const login = (user, password) =>
    run(
      folder,
      ["sh", "-c", 'printf %s "$3" | "$0" login "$1" --user "$2" --password-stdin', agon, url, user, password],
      env,
    );
  await login("admin", env.AGON_ADMIN_PASSWORD);
  writeFileSync(join(folder, "roster.csv"), "id,name,team\n1,Ann,Snakes\n");
  const [account] = JSON.parse(
    await run(folder, [agon, "contest", "roster", "demo", "roster.csv", "--json"], env),
  ).accounts;
  await login(account.id, account.password);
  expect(JSON.parse(await run(folder, [agon, "submit", "demo", "snake", "--json"], env))).toMatchObject({ ok: true });
  await vi.waitFor(
    async () => {
      const { standings } = await (await fetch(`${url}api/contests/demo/standings`)).json();
      const { wins, draws, losses } = standings.find(({ bot }) => bot === "Snakes");
      expect(wins + draws + losses).toBeGreaterThan(0);
    },
    { timeout: 300_000, interval: 250 },
  );
  expect(await (await fetch(url)).text()).toContain('name="agon-site" content="yes"');
}

/** Has an installed `agon` do what needs each kind of file that it ships: starters, hosts, threads, SQLite and the web app. */
export async function expectWorkingCommand(context, agon) {
  needs(context, "Python", "bubblewrap");
  const folder = scratchFolder();
  const json = async (...args) => JSON.parse(await run(folder, [agon, ...args, "--time-limit", "60000", "--json"]));
  await run(folder, [agon, "new", "tetris", "snake", "--lang", "python"]);
  await run(folder, [agon, "new", "tetris", "script", "--lang", "ts"]);
  const tsc = join(ROOT, "tooling/release/node_modules/.bin/tsc");
  expect(await run(join(folder, "script"), [tsc, "--strict"])).toBe("");
  const short = ["--set", "rounds=10", "--seed", "1"];

  const match = await json("play", "tetris", "snake", "script", ...short, "--replay", "match.jsonl.gz");
  expect(match).toMatchObject({ steps: 20, seats: [{ status: "ok" }, { status: "ok" }] });

  const address = await addressOf(agon, folder, ["view", "match.jsonl.gz", "--no-open"]);
  const page = await (await fetch(address)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], address));
  expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);

  const entrants = ["snake", "script", "random"];
  const tournament = await json("tournament", "tetris", ...entrants, ...short, "--games", "1", "--out", "results");
  // Each pair meets in both seats.
  expect([tournament.matches, tournament.standings.length]).toEqual([6, 3]);
  // A tournament also ends well when its bots crash in the sandbox.
  const replays = readdirSync(join(folder, "results/replays"));
  const statuses = replays.flatMap((file) => {
    const footer = gunzipSync(readFileSync(join(folder, "results/replays", file)))
      .toString()
      .trim()
      .split("\n")
      .at(-1);
    return footer.match(/(?<="status":")\w+/g);
  });
  expect(statuses).toEqual(Array(12).fill("ok"));

  await expectWorkingSite(agon, folder);
}
