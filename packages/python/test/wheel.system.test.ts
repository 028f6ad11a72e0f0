import { cpSync, existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { needs, PYTHON, ROOT, scratchFolder, startAgon, tarball, zip } from "@agon/testing";
import { expect, test } from "vitest";
import { IN_CHECKOUT, PACKAGE, python, run } from "./python.ts";

const EVERY_GAME = `
import sys, agon, numpy
assert agon.__file__.startswith(sys.prefix) and "gymnasium" not in sys.modules
for game, opponent in zip(["tetris", "doto", "pacman", "bomberman"], sys.argv[1:]):
    with agon.Batch(game, 2, opponents=opponent) as batch:
        seen = batch.reset(seed=1).observations[0]
        actions = seen["action_mask"].argmax(1) if game == "tetris" else numpy.ones((2, *batch.layouts[0].action_shape), int)
        print(game, batch.step(actions).observations[0]["grid"].shape)
`;

const SEARCHER = `import agon
class Bot:
    def act(self, observation, turn):
        states = agon.expand([(turn.state(), [None, None]), (agon.State("tetris"), [None, None])])
        print(callable(agon.as_bot), *(isinstance(state, agon.State) for state in states))
        return observation["valid_actions"][0]
`;

const TRAINER = `
import os, agon, gymnasium
from gymnasium.utils.env_checker import check_env
from stable_baselines3 import PPO
assert agon.__file__.startswith(os.getcwd())
check_env(gymnasium.make("agon/Bomberman-v0").unwrapped)
model = PPO("MultiInputPolicy", "agon/Bomberman-v0", n_steps=16, batch_size=16, n_epochs=1).learn(32)
print(model.num_timesteps)
try:
    model.env.render()
except ValueError as error:
    print(error)
os.renames("not_yet", "node_modules")
print(model.env.render().shape)
`;

const buildWheel = async (folder) =>
  (await run(process.execPath, [join(PACKAGE, "dist/wheel.js"), "."], folder)).trim();

test("the wheel installs into a clean environment, and steps every game against bot files", async (context) => {
  needs(context, "numpy", "pip");
  const folder = scratchFolder({
    "player.zip": zip({
      "player.py":
        "class Player:\n def __init__(self, first): pass\n def output(self, data): return data.getAllValidAction(data.getCurrentBlock(), data.getBoard())[0]\n",
    }),
    "ai.tar.gz": await tarball({ "ai.py": "from core.gamedata import *\ndef ai_func(state): return [0, 0, 0]\n" }),
    "searcher.py": SEARCHER,
    "tsconfig.json": '{"compilerOptions": {"paths": {"@/*": ["./*"]}}}',
    "bot.ts": 'export { default } from "@/starter";\nexport { DotoAgent } from "@agon/doto";',
  });
  cpSync(join(ROOT, "packages/doto/starters/bot.ts"), join(folder, "starter.ts"));
  const wheel = await buildWheel(folder);

  await run(PYTHON, ["-m", "venv", "--without-pip", "clean"], folder);
  const clean = join(folder, "clean", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  await run(PYTHON, ["-m", "pip", "--python", clean, "install", "--no-index", "--no-deps", wheel], folder);
  // numpy is borrowed, so that the test needs no registry.
  const numpy = dirname((await run(PYTHON, ["-c", "import numpy; print(numpy.__file__)"], folder)).trim());
  for (const part of [numpy, `${numpy}.libs`].filter(existsSync))
    symlinkSync(part, join(folder, basename(part)), "junction");

  const path = [dirname(process.execPath), "/bin"].join(delimiter);
  const printed = await run(clean, ["-c", EVERY_GAME, "player.zip", "bot.ts", "ai.tar.gz", "greedy"], folder, {
    PATH: path,
    PYTHONPATH: folder,
  });
  expect(printed.trim().split(/\r?\n/)).toEqual([
    "tetris (2, 25, 10)",
    "doto (2, 32, 32)",
    "pacman (2, 38, 38)",
    expect.stringMatching(/^bomberman \(2, \d+, \d+\)$/),
  ]);

  // A bot has the wheel's names beside the engine's, and one kind of state.
  const play = ["play", "tetris", "searcher.py", "greedy", "--python", clean, "--set", "rounds=1", "--logs"];
  const { stderr } = await startAgon(folder, play, { PYTHONPATH: folder }).finished;
  expect(stderr).toContain("True True True");
});

test("the wheel trains with no canvas library, and draws once the working folder has one", async (context) => {
  needs(context, "Stable-Baselines3", "pip");
  const folder = scratchFolder();
  const install = ["install", "--no-index", "--no-deps", "--target", "site", await buildWheel(folder)];
  await run(PYTHON, ["-m", "pip", ...install], folder);
  // The library is borrowed, so that the test needs no registry.
  mkdirSync(join(folder, "not_yet/@napi-rs"), { recursive: true });
  const library = realpathSync(join(PACKAGE, "node_modules/@napi-rs/canvas"));
  symlinkSync(library, join(folder, "not_yet/@napi-rs/canvas"), "junction");

  const printed = await run(PYTHON, ["-c", TRAINER], folder, { PYTHONPATH: "site", NODE_PATH: "" });
  expect(printed.trim().split(/\r?\n/)).toEqual([
    "32",
    expect.stringContaining("run `npm install @napi-rs/canvas` in"),
    "(400, 600, 3)",
  ]);
});

test("the example learns to beat random, already in a quarter of its steps", async (context) => {
  needs(context, "numpy");
  const folder = scratchFolder();
  cpSync(join(PACKAGE, "examples/pacman_learner.py"), join(folder, "learner.py"));
  await python(folder, "learner.py", "1200");
  const margin = async (bot, seed) => {
    const args = ["play", "pacman", bot, "greedy", "--seed", seed, "--time-limit", "60000", "--json"];
    const { scores, seats } = JSON.parse((await startAgon(folder, args, IN_CHECKOUT).finished).stdout);
    expect(seats[0].status).toBe("ok");
    return scores[0] - scores[1];
  };
  for (const seed of ["1001", "1002"])
    expect(await margin("learner.py", seed)).toBeGreaterThan(await margin("random", seed));
});
