import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BombermanAction, type BombermanConfig, bomberman, type Level, playMatch } from "@agon/bomberman";
import { greedy, random } from "@agon/bomberman/bots";
import { commandCost, type Figure, rate, SCRATCH, stepSpeed } from "../measure.ts";

type Frame = (BombermanAction | null)[];

const SIDE = 99;
const FOUR_GREEDY = ["play", "bomberman", "greedy", "greedy", "greedy", "greedy", "--seed", "1"];

/** The largest map and stock, with a fuse so long that hundreds of bombs burn at once. */
function largestLevel(): Level {
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell) => ({ x: cell % SIDE, y: Math.floor(cell / SIDE) }));
  const tiles = cells
    .filter(({ x, y }) => x % 4 === 1 && y % 4 === 1)
    .map(({ x, y }) => ({ type: (x + y) % 8 === 2 ? ("rock" as const) : ("barrel" as const), x, y }));
  const spawns = cells.filter(({ x, y }) => x % (SIDE - 1) === 0 && y % (SIDE - 1) === 0);
  const rules = { player_speed: 5, player_bombs: 999, bomb_countdown: 999, bomb_explode_range: 125 };
  return { rules, map: { width: SIDE, height: SIDE, tiles, spawns } };
}

async function framesOf(bot: typeof greedy, config: BombermanConfig): Promise<Frame[]> {
  const { replay } = await playMatch(bomberman, [bot, bot, bot, bot], { config, seed: 1 });
  return replay.steps.map(({ actions }) => actions as Frame);
}

function stepRate(config: BombermanConfig, frames: readonly Frame[], observers: readonly number[]): number {
  const start = bomberman.create({ ...config, user_num: 4 }, 0);
  const state = bomberman.clone(start);
  return rate(() => {
    bomberman.clone(start, state);
    let cellsSeen = 0;
    for (const actions of frames) {
      bomberman.step(state, actions);
      // Using the result keeps the compiler from leaving the work out.
      for (const seat of observers) cellsSeen += bomberman.observe(state, seat).tiles_matrix.length;
    }
    return cellsSeen >= observers.length ? frames.length : 0;
  });
}

export async function* suite(): AsyncIterable<Figure> {
  yield* stepSpeed("bomberman", 750);

  const everySeat = [0, 1, 2, 3];
  const usual = await framesOf(greedy, {});
  const observed = stepRate({}, usual, everySeat);
  yield { name: "step, and observe all four seats", value: observed, unit: "steps/s", atLeast: 200_000 };

  const midMatch = bomberman.create({ user_num: 4 }, 0);
  for (const actions of usual.slice(0, 200)) bomberman.step(midMatch, actions);
  const spare = bomberman.clone(midMatch);
  const cloneAndStep = rate(() => {
    for (const actions of usual) bomberman.step(bomberman.clone(midMatch, spare), actions);
    return usual.length;
  });
  yield { name: "clone into a spare state, and step", value: cloneAndStep, unit: "/s" };

  yield* commandCost("four greedy bots, recorded", [...FOUR_GREEDY, "--replay", "bomberman.jsonl.gz"], {
    seconds: 1,
    megabytes: 120,
  });
  yield { name: "its replay", value: statSync(join(SCRATCH, "bomberman.jsonl.gz")).size / 1000, unit: "kB" };

  const level = largestLevel();
  const wandering = await framesOf(random, { level });
  const bombing = wandering.map((actions): Frame => actions.map((action) => [...(action ?? []), "place_bomb"]));
  yield {
    name: "99 x 99, 999 bombs each, all bombing: step",
    value: stepRate({ level }, bombing, []),
    unit: "steps/s",
  };
  yield {
    name: "the same, and observe all four seats",
    value: stepRate({ level }, bombing, everySeat),
    unit: "steps/s",
  };
  writeFileSync(join(SCRATCH, "largest.json"), JSON.stringify(level));
  yield* commandCost("99 x 99, four greedy bots", [...FOUR_GREEDY, "--level", "largest.json"], { runs: 3 });
}
