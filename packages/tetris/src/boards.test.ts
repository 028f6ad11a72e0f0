import fc from "fast-check";
import { expect, test } from "vitest";
import {
  getAllValidActionRepeating,
  getCells,
  getReverseBoard,
  MatchData,
  putBlock,
  removeLines,
  tetris,
} from "./index.ts";

const row = fc.array(fc.constantFrom(0, 0, 0, 1), { minLength: 10, maxLength: 10 }).map((cells) => cells.with(9, 0));
const boards = fc
  .tuple(fc.array(row, { minLength: 25, maxLength: 25 }), fc.nat(14))
  .map(([rows, clear]) => rows.map((cells, y) => (y < clear ? cells.map(() => 0) : cells)));

/** The rules' definition word for word, with no thought for speed. */
function legalByDefinition(type, board) {
  const fits = (pose) => getCells(type, pose).every(([y, x]) => x >= 0 && x <= 9 && y <= 14 && !board[y]?.[x]);
  const reached = new Map();
  const visit = ([y, x, direction]) => {
    if (reached.has(String([y, x, direction])) || !fits([y, x, direction])) return;
    reached.set(String([y, x, direction]), [y, x, direction]);
    for (const next of [
      [y + 1, x, direction],
      [y, x - 1, direction],
      [y, x + 1, direction],
    ])
      visit(next);
    for (const turned of [0, 1, 2, 3]) visit([y, x, turned]);
  };
  for (let x = 0; x < 10; x++) for (const direction of [0, 1, 2, 3]) visit([0, x, direction]);
  return [...reached.values()]
    .filter(
      ([y, x, direction]) => !fits([y + 1, x, direction]) && getCells(type, [y, x, direction]).every(([at]) => at >= 0),
    )
    .sort((a, b) => b[0] - a[0] || a[1] - b[1] || a[2] - b[2]);
}

test("the list of legal poses, and the engine's shortcuts, follow the definition", () => {
  const property = fc.property(boards, fc.integer({ min: 1, max: 7 }), (board, type) => {
    const expected = legalByDefinition(type, board);
    expect(getAllValidActionRepeating(type, board)).toEqual(expected);

    const state = tetris.create({ blocks: [type, 1], board }, 0);
    expect(tetris.outcome(state) !== null).toBe(expected.length === 0);
    if (expected.length === 0) return;
    const everyPose = Array.from({ length: 600 }, (_, index) => [
      14 - Math.floor(index / 40),
      (index >> 2) % 10,
      index % 4,
    ]);
    expect(everyPose.filter((pose) => tetris.refusals(state, 0, pose).length === 0)).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("the helpers neither change their board nor share rows with it", () => {
  const board = Object.freeze(Array.from({ length: 25 }, (_, y) => Object.freeze(Array(10).fill(y === 14 ? 1 : 0))));
  for (const result of [putBlock(4, [13, 0, 0], board), removeLines(board)[0], getReverseBoard(board)]) {
    expect(result).toHaveLength(25);
    expect(result.some((cells) => board.includes(cells))).toBe(false);
  }
});

test("the helpers name what is wrong with their arguments", () => {
  const { board } = tetris.observe(tetris.create({}, 0), 0);
  expect(() => getAllValidActionRepeating(8, board)).toThrow("type is 1 to 7, not 8");
  expect(() => getAllValidActionRepeating(1, board.slice(0, 14))).toThrow("needs 15 rows");
  expect(() => getCells(1, [0, 0, 4])).toThrow("direction is 0 to 3, not 4");
  expect(() => putBlock(1, [0, 0, 0], board)).toThrow("[0, -1] is not on the board");
});

test("MatchData answers in the rulebook's terms", () => {
  const state = tetris.create({ blocks: [4, 1, 2, 3] }, 0);
  tetris.step(state, [[13, 0, 1], null]);
  const observation = tetris.observe(state, 1);
  const data = new MatchData(tetris.briefing(state, 1), observation, { timeLeftMs: 1500 });
  expect(data.getValidAction()).toEqual(observation.valid_actions);
  expect([data.getCurrentRound(), data.getCurrentBlock(), data.getTimeLeft()]).toEqual([1, 1, 1.5]);
  expect([data.getBlock(2, true), data.getBlock(2, false), data.getBlockList()]).toEqual([2, 3, [0, 4, 1, 2, 3]]);
  expect(() => data.getBlock(3, true)).toThrow("no round 3");
  expect(data.getLastAction()).toEqual([14, 0, 0]);
  data.getBoard()[10][9] = 0;
  expect(data.getBoard()[10][9]).toBe(1);
});
