import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readReplay } from "@agon/core";
import { agon, needs, ROOT, scratchFolder } from "@agon/testing";
import { describe, expect, test } from "vitest";
import { level } from "../levels/pictures.fixture.ts";

const CONTEST = ["--set", "ruleset=saiblo-2025"];
const SMALL = { levels: [level(["P23.A", ".#8..", "4.@.5", "..6#.", "B.2.C"], 9)] };

/** A program in the SDK's manner. It logs the scores by its own copy of the rules, and runs `mischief` before each frame. */
const program = (role, mischief = "pass") => `
import json, random, sys
import gym
from core.GymEnvironment import PacmanEnv

def send(text):
    sys.stdout.buffer.write(len(text).to_bytes(4, "big") + text.encode())
    sys.stdout.buffer.flush()

env, player, has_ended = PacmanEnv(), int(input()), True
while True:
    if has_ended:
        env.ai_reset(json.loads(input()))
    if player == 1:
        assert input() == "player 0 send info"
    state, role = env.game_state(), ${role}
    ${mischief}
    send(json.dumps({"role": role, "action": " ".join(str(random.randrange(5)) for _ in range(1 + 2 * role))}))
    if player == 0:
        assert input() == "player 1 send info"
    moves = json.loads(input())
    *_, has_ended, _ = env.step(moves["pacman_action"], moves["ghosts_action"])
    print("." * 200, state.board_size, env.get_pacman_score(), env.get_ghosts_score(), file=sys.stderr)
`;

async function play(files, ...args) {
  const folder = scratchFolder({ "small.json": JSON.stringify(SMALL), ...files });
  const run = await agon(
    folder,
    "play",
    "pacman",
    ...args,
    "--seed",
    "3",
    "--json",
    "--time-limit",
    "60000",
    "--replay",
    "match.jsonl",
  );
  const replay = run.status === 0 && readReplay(readFileSync(join(folder, "match.jsonl")));
  return { ...run, folder, replay, result: replay.footer?.result };
}

const playSmall = (files, ...bots) => play(files, ...bots, "--config", "small.json", ...CONTEST);

/** All that a seat logged, to the end. */
const logOf = ({ steps, footer }, seat) =>
  [...steps, footer]
    .flatMap(({ notes = [] }) => notes.filter((note) => note.seat === seat).map(({ log }) => log))
    .join("");

describe("a whole SDK program", () => {
  test("plays three levels in either seat from a plain clone, and its copy of the rules keeps step", async (context) => {
    needs(context, "numpy");
    const files = { "p/main.py": program(0), "p/core/.keep": "", "g/main.py": program(1), "g/ai_to_judger.py": "" };
    const { result, replay, folder } = await play(files, "contest:p", "g", ...CONTEST);
    expect(result.seats.map(({ status }) => status)).toEqual(["ok", "ok"]);
    for (const seat of [0, 1])
      expect(logOf(replay, seat).slice(-40)).toMatch(new RegExp(` 22 ${result.scores.join(" ")}\r?\n$`));
    expect((await agon(folder, "verify", "match.jsonl")).status).toBe(0);
  });

  test("gets a small board padded to the contest's size, and cannot play a larger one", async (context) => {
    needs(context, "numpy");
    const { result, replay } = await playSmall({ "p/main.py": program(0) }, "contest:p", "greedy");
    expect(
      logOf(replay, 0)
        .trimEnd()
        .endsWith(` 41 ${result.scores.join(" ")}`),
    ).toBe(true);

    const large = { levels: [level(["PABC@2".padEnd(40, "."), ...Array(39).fill(".".repeat(40))], 9)] };
    const refused = await playSmall(
      { "p/main.py": program(0), "small.json": JSON.stringify(large) },
      "contest:p",
      "random",
    );
    expect(refused.result.seats[0].message).toContain("level 1 has side 42, and an SDK program can play at most 41");
  });

  test("keeps a core of its own", async (context) => {
    needs(context, "numpy");
    const files = { "p/main.py": program(0), "p/core/GymEnvironment.py": "raise SystemExit('its own core')" };
    expect(await playSmall(files, "contest:p", "random")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("its own core"),
    });
  });

  test("is refused under the rulebook's rules, with the cure", async (context) => {
    needs(context, "Python");
    const { status, stderr } = await play({ "p/main.py": program(0) }, "contest:p", "random");
    expect(status).toBe(2);
    expect(stderr).toContain("--set ruleset=saiblo-2025");
  });

  test("is told if it is in the wrong seat, and passes the check in its own", async (context) => {
    needs(context, "numpy");
    const { result, folder } = await playSmall({ "g/main.py": program(1) }, "contest:g", "random");
    expect(result.seats[0]).toMatchObject({
      status: "wrong_seat",
      message: expect.stringContaining("plays the ghosts"),
    });
    const check = await agon(
      folder,
      "check",
      "pacman",
      "contest:g",
      "--steps",
      "5",
      "--time-limit",
      "60000",
      ...CONTEST,
    );
    expect(check).toMatchObject({ status: 0, stdout: expect.stringContaining("passes as ghosts only") });
  });

  test.for([
    ["print('thinking\\x1b')", "protocol", "not a frame (print to sys.stderr instead): 'thinking\\x1b"],
    ["role = 1", "protocol", `changed its role to the ghosts: '\\x00\\x00\\x00\\x1e{"role": 1`],
    ["send('north')", "protocol", "not a JSON object: '\\x00\\x00\\x00\\x05north"],
    ["send('x' * 2000)", "protocol", "2000 bytes, over the limit of 1024"],
    [
      "sys.stdout.buffer.write(bytes(3)); sys.exit(3)",
      "crash",
      "unfinished frame '\\x00\\x00\\x00', it exited with status 3",
    ],
    ["1 / 0", "crash", "ZeroDivisionError"],
  ])("forfeits by `%s`", async ([mischief, status, message], context) => {
    needs(context, "numpy");
    const { result } = await playSmall(
      { "p/main.py": program(0, `if state.round == 2: ${mischief}`) },
      "contest:p",
      "random",
    );
    expect(result).toMatchObject({
      ranks: [2, 1],
      seats: [{ status, message: expect.stringContaining(message) }, { status: "ok" }],
    });
  });

  test("forfeits by a print while it loads", async (context) => {
    needs(context, "numpy");
    const { result } = await playSmall({ "p/main.py": `print("hi", end="")\n${program(0)}` }, "contest:p", "random");
    expect(result.seats[0]).toMatchObject({ status: "protocol", message: expect.stringMatching(/: 'hi'$/) });
  });
});

test("a program built on our Controller plays too", async () => {
  const main = `import { Controller } from "${pathToFileURL(join(ROOT, "packages/pacman/dist/index.js"))}";
await new Controller({ role: "ghosts", input: process.stdin, output: process.stdout }).run((env) => [env.round % 5, 1, 2]);`;
  const { result, replay } = await playSmall({ "g/main.mjs": main }, "random", "contest:g");
  expect(result.seats[1].status).toBe("ok");
  expect(replay.steps[8].actions[1]).toEqual([3, 1, 2]);
});

test("a folder without a program is refused", async () => {
  const { status, stderr } = await playSmall({ "p/ai.py": "" }, "contest:p", "random");
  expect([status, stderr]).toEqual([2, expect.stringContaining("a folder with a main.py")]);
});
