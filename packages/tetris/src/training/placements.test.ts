import { expect, test } from "vitest";
import { tetris } from "../index.ts";
import { ACTION_COUNT, encodeAction, numberOfPose } from "./actions.ts";
import { training, VectorEnv } from "./index.ts";
import { PLACEMENT_FEATURES, writePlacements } from "./placements.ts";

const [I, O] = [1, 4];
const WIDTH = PLACEMENT_FEATURES.length;

/** The picture's last row lies on the first seat's floor. */
function match(block, picture = []) {
  const rows = [...Array(15 - picture.length).fill(""), ...picture, ...Array(10).fill("")];
  const board = rows.map((row) => [...row.padEnd(10, ".")].map((cell) => Number(cell === "#")));
  return tetris.create({ board, blocks: [block, O] }, 0);
}

function featuresOf(state, pose) {
  const table = new Uint8Array(ACTION_COUNT * WIDTH);
  writePlacements(state, 0, table, 0);
  return Object.fromEntries(PLACEMENT_FEATURES.map((name, at) => [name, table[numberOfPose(...pose) * WIDTH + at]]));
}

test("a placement that covers cells leaves holes, and closes rows to its own seat", () => {
  expect(featuresOf(match(I, ["#.#", "#.#"]), [12, 1, 0])).toEqual({
    lines: 0,
    points: 0,
    landing_height: 2,
    height: 3,
    holes: 4,
    rows_with_holes: 2,
    row_transitions: 2 * 13 + 4 * 2,
    column_transitions: 1 + 3 + 1 + 3 + 6,
    wells: 1 + 3,
    open_battle_rows: 3,
    opponent_open_battle_rows: 3,
    opponent_fullest_row: 4,
  });
});

test("a placement is judged after its full rows have gone", () => {
  const features = featuresOf(match(O, ["..########", "..########"]), [14, 0, 0]);
  expect(features).toMatchObject({ lines: 2, points: 2, height: 0, open_battle_rows: 5, opponent_fullest_row: 0 });
});

test("exactly the legal placements have features, and their points are those that playing gives", () => {
  const env = new VectorEnv(training, { placements: true, count: 2 });
  env.reset({ seed: 3 });
  let total = 0;
  for (let move = 0; move < 80; move++) {
    const promised = env.learners.map(({ observation: { mask, placements }, actions }) => {
      const rowOf = (number) => placements.subarray(number * WIDTH, (number + 1) * WIDTH);
      expect(mask.every((flag, number) => flag === Number(rowOf(number).some(Boolean)))).toBe(true);
      const cost = (number) => rowOf(number)[2] + rowOf(number)[6] + 4 * rowOf(number)[7];
      return [0, 1].map((row) => {
        const legal = [...mask.keys()].filter((number) => mask[number] && Math.floor(number / ACTION_COUNT) === row);
        const [best] = legal.sort((a, b) => cost(a) - cost(b));
        actions[row] = (best ?? 0) % ACTION_COUNT;
        return best === undefined ? 0 : rowOf(best)[1];
      });
    });
    env.step();
    expect(env.learners.map(({ rewards }) => [...rewards])).toEqual(promised);
    total += Math.max(...promised.flat());
  }
  expect(total).toBeGreaterThan(0);
});

test.for([
  ["a canonical pose", 0, [14, 0, 0], numberOfPose(14, 0, 0)],
  ["another spelling of it", 0, [13, 1, 2], numberOfPose(14, 0, 0)],
  ["a pose in the air", 0, [5, 0, 0], undefined],
  ["no action", 0, null, undefined],
  ["a pose of the seat that waits", 1, [14, 0, 0], undefined],
])("the number of %s", ([, seat, action, expected]) => {
  const numbers = new Int32Array(1);
  expect(encodeAction(match(O), seat, action, numbers, 0) ? numbers[0] : undefined).toBe(expected);
});
