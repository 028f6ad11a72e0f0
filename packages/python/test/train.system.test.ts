import { readFileSync } from "node:fs";
import { join } from "node:path";
import { needs, PYTHON, scratchFolder, startAgon } from "@agon/testing";
import { expect, test } from "vitest";
import { IN_CHECKOUT, PACKAGE, python } from "./python.ts";

const TRAINER = join(PACKAGE, "examples/train.py");

// Tetris has a policy of its own, and DOTO an action of several numbers.
test.for([
  ["tetris", "rounds=5"],
  ["doto", 'rules={"time_of_game":2}'],
])("the example trainer trains for %s, and then plays it", async ([game, shorter], context) => {
  needs(context, "Stable-Baselines3");
  const folder = scratchFolder();
  await python(folder, TRAINER, game, "--seed", "7", "--folder", folder, "--rounds", "1", "--steps", "8");
  const curve = readFileSync(join(folder, `${game}-7.csv`), "utf8");
  expect(curve).toMatch(/^steps,phase,.*\n\d+,imitation,.*\n\d+,ppo,.*\n$/);

  const bot = `${TRAINER}:seed=7,folder="${folder}"`;
  const flags = ["--set", shorter, "--python", PYTHON, "--time-limit", "60000", "--json"];
  const { stdout } = await startAgon(folder, ["play", game, bot, "random", ...flags], IN_CHECKOUT).finished;
  const { seats, reason } = JSON.parse(stdout);
  expect(seats[0].status).toBe("ok");
  expect(reason).toMatch(/^(round_limit|overflow|time)$/);
});
