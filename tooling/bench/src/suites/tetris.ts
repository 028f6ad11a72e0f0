import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ReplayCursor } from "@agon/core";
import { getAllValidAction, playMatch, tetris } from "@agon/tetris";
import { greedy } from "@agon/tetris/bots";
import { commandCost, type Figure, ROOT, rate, run, SCRATCH, stepSpeed } from "../measure.ts";

/** Twice the stated time of the original's C++ module. */
const PYTHON_TARGET_MICROSECONDS = 16;

export async function* suite(): AsyncIterable<Figure> {
  yield* stepSpeed("tetris", 100);

  const { replay } = await playMatch(tetris, [greedy, greedy], { seed: 1 });
  const cursor = new ReplayCursor(tetris, replay);
  const states = replay.steps.map((_, frame) => tetris.clone(cursor.seek(frame)));
  const positions = states.map((state, frame) => tetris.observe(state, frame % 2));
  const spare = tetris.clone(states[0]);
  const overMatch = (job: (frame: number) => unknown): number =>
    rate(() => {
      for (let frame = 0; frame < states.length; frame++) job(frame);
      return states.length;
    });
  const actions = positions.map(({ valid_actions: [first] }) => [first, first]);
  const cloneAndStep = overMatch((frame) => tetris.step(tetris.clone(states[frame], spare), actions[frame]));
  yield { name: "clone into a spare state, and step", value: cloneAndStep, unit: "/s" };
  yield { name: "observe", value: overMatch((frame) => tetris.observe(states[frame], frame % 2)), unit: "/s" };
  const listing = overMatch((frame) => getAllValidAction(positions[frame].current_block, positions[frame].board));
  yield { name: "getAllValidAction", value: listing, unit: "/s" };

  writeFileSync(join(SCRATCH, "positions.json"), JSON.stringify(positions));
  const script = join(ROOT, "tooling/bench/python/tetris_search.py");
  const { stdout } = run("python3", [script, join(ROOT, "packages/tetris/python"), "positions.json"]);
  const [cold, warm] = stdout.split(" ").map(Number);
  yield { name: "Python getAllValidAction, first search", value: cold, unit: "µs" };
  yield { name: "Python getAllValidAction, repeated", value: warm, unit: "µs", atMost: PYTHON_TARGET_MICROSECONDS };

  yield* commandCost("agon play tetris greedy random", ["play", "tetris", "greedy", "random"], {
    seconds: 0.5,
    megabytes: 120,
  });
  const whole = ["play", "tetris", "greedy", "greedy", "--seed", "1", "--replay", "tetris.jsonl.gz"];
  yield* commandCost("280 rounds of greedy against greedy, recorded", whole);
  yield { name: "its replay", value: statSync(join(SCRATCH, "tetris.jsonl.gz")).size / 1000, unit: "kB", atMost: 20 };
}
