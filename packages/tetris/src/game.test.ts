import { gameProperties } from "@agon/core/testing";
import { checkConformance } from "@agon/testing";
import { describe, expect, test } from "vitest";
import { greedy, random } from "./bots/index.ts";
import { tetris } from "./index.ts";

/** A board from a picture of the rows that end at seat 0's floor. */
function boardWith(...picture) {
  const rows = [...Array(15 - picture.length).fill(".........."), ...picture, ...Array(10).fill("..........")];
  return rows.map((row) => [...row].map((cell) => (cell === "#" ? 1 : 0)));
}

test("every case from the original referee", (context) => checkConformance(context, "tetris"));

describe("as any game", () => {
  const configs = [{ rounds: 30 }, { rounds: 1 }, { rounds: 20, board: boardWith("####..####", "#########.") }];
  for (const { name, run } of gameProperties(tetris, { configs, bots: [greedy, random], maxSteps: 60, runs: 8 })) {
    test(name, run);
  }
});

describe("the block list", () => {
  test("is 80 whole bags, and differs from seed to seed", () => {
    const { blocks } = tetris.resolve({}, 1);
    expect(blocks).toHaveLength(560);
    for (let bag = 0; bag < 560; bag += 7) expect(blocks.slice(bag, bag + 7).sort()).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(tetris.resolve({}, 2).blocks).not.toEqual(blocks);
  });

  test("is in the briefing after a leading 0, without the seed", () => {
    const state = tetris.create({ blocks: [3, 1, 4, 1, 5] }, 9);
    expect(tetris.briefing(state, 1)).toEqual({ is_first: false, rounds: 2, block_list: [0, 3, 1, 4, 1] });
  });
});

test.for([
  [{ rounds: 0 }, "rounds: must be an integer from 1 to 10000, not 0"],
  [{ rounds: "9" }, 'rounds: must be an integer from 1 to 10000, not "9"'],
  [{ round: 9 }, 'unknown key "round". Did you mean "rounds"?'],
  [{ blocks: [1, 8] }, "blocks[1]: must be an integer from 1 to 7, not 8"],
  [{ blocks: [1] }, "blocks: 2 are needed"],
  [{ blocks: [1, 2, 3], rounds: 2 }, "blocks: 4 are needed"],
  [{ blocks: Array(20_002).fill(1) }, "blocks: these make over 10000 rounds"],
  [{ board: boardWith("##########") }, "board[14]: no row may be full"],
  [{ board: boardWith("#.#") }, "board[14]: a row must have 10 cells"],
  [{ board: [] }, "board: must have 25 rows"],
  [null, "expected object"],
])("a wrong config is refused: %#", ([config, message]) => {
  expect(() => tetris.create(config, 0)).toThrow(message);
});

test.for([
  [null, "no_action"],
  [[14, 1], "malformed"],
  [[14, 1, 4], "malformed"],
  [[14, 9, 0], "outside"],
  [[12, 1, 0], "overlap"],
  [[5, 1, 0], "in_mid_air"],
  [[14, 1, 0], "unreachable"],
  [[11, 1, 0], undefined],
])("the action %j is refused as %s", ([action, kind]) => {
  const state = tetris.create({ blocks: [4, 4], board: boardWith("####......", "...#......", "...#......") }, 0);
  expect(tetris.refusals(state, 0, action)[0]?.kind).toBe(kind);
  tetris.step(state, [action, null]);
  expect(tetris.outcome(state) === null).toBe(kind === undefined);
});
