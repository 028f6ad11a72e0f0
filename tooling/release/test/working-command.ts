import { spawn } from "node:child_process";
import { once } from "node:events";
import { eventually, needs, scratchFolder } from "@agon/testing";
import { expect, onTestFinished } from "vitest";
import { run } from "../src/run.ts";

/** The address of an `agon view` that lasts for the test. */
async function view(agon, folder, path) {
  const child = spawn(agon, ["view", path, "--no-open"], { cwd: folder });
  const closed = once(child, "close");
  onTestFinished(() => child.kill("SIGKILL") && closed);
  let said = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (said += text));
  await eventually(() => expect(said).toMatch(/http:\S+\s/));
  return /http:\S+/.exec(said)[0];
}

/** Has an installed `agon` do what needs each kind of file that it ships: starters, hosts, threads, SQLite and the web app. */
export async function expectWorkingCommand(context, agon) {
  needs(context, "Python", "bubblewrap");
  const folder = scratchFolder();
  const json = async (...args) => JSON.parse(await run(folder, [agon, ...args, "--time-limit", "60000", "--json"]));
  await run(folder, [agon, "new", "tetris", "snake", "--lang", "python"]);
  await run(folder, [agon, "new", "tetris", "script", "--lang", "ts"]);
  const short = ["--set", "rounds=10", "--seed", "1"];

  const match = await json("play", "tetris", "snake", "script", ...short, "--replay", "match.jsonl.gz");
  expect(match).toMatchObject({ steps: 20, seats: [{ status: "ok" }, { status: "ok" }] });

  const address = await view(agon, folder, "match.jsonl.gz");
  const page = await (await fetch(address)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], address));
  expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);

  const tournament = await json(
    "tournament",
    "tetris",
    "snake",
    "script",
    "random",
    ...short,
    "--games",
    "2",
    "--out",
    "results",
  );
  expect(tournament.matches).toBe(6);
  // A bot that failed in the sandbox would forfeit, and so fall behind `random`.
  expect(tournament.standings.map(({ bot }) => bot).slice(2)).toEqual(["random"]);
}
