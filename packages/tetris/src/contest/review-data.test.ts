import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { readReplay, verifyReplay, writeReplay } from "@agon/core";
import { needs, sharedPath } from "@agon/testing";
import { expect, test } from "vitest";
import { greedy, random } from "../bots/index.ts";
import { playMatch, tetris } from "../index.ts";
import { contestFormat, exportReviewData, importReviewData } from "./index.ts";

test("the contest's own file imports, verifies, and exports unchanged", (context) => {
  needs(context, "../shared");
  const bytes = gunzipSync(readFileSync(sharedPath("samples/tetris/review-data.json.gz")));
  expect(contestFormat.recognises(bytes)).toBe(true);
  const replay = readReplay(writeReplay(contestFormat.read(bytes)));
  expect(verifyReplay(tetris, replay)).toMatchObject({ status: "verified", result: { scores: [153, 67], steps: 560 } });
  expect(JSON.parse(Buffer.from(contestFormat.write(replay)).toString("ascii"))).toEqual(JSON.parse(bytes.toString()));
});

const failsInMove = (time, failure) => (seen) => (seen.time === time ? failure() : seen.valid_actions[0]);
const raise = () => {
  throw new Error("oops");
};
const prefilled = Array.from({ length: 25 }, (_, y) =>
  y === 14 ? [1, -2, 3, 0, 0, 0, 0, 0, 0, 0] : Array(10).fill(0),
);

test.for([
  ["an overflow of seat 0", [random, greedy], {}, 2, "对方溢出"],
  ["an overflow of seat 1", [greedy, random], {}, 1, "对方溢出"],
  ["an illegal move", [greedy, failsInMove(6, () => [0, 0, 0])], {}, 1, "对方非法落块"],
  ["a crash", [failsInMove(5, raise), greedy], {}, 2, "对方出错"],
  ["a crash in the first move", [failsInMove(1, raise), greedy], {}, 2, "对方出错"],
  ["equal scores on a board that was not empty", [greedy, greedy], { blocks: [4, 4], board: prefilled }, "平局", "0:0"],
])("%s survives export and import", async ([, bots, config, winner, reason]) => {
  const { replay, result } = await playMatch(tetris, bots, { seed: 3, config });
  const review = exportReviewData(replay);
  expect(review).toMatchObject({ winner, reason });
  const imported = importReviewData(review);
  expect(verifyReplay(tetris, imported)).toMatchObject({ status: "verified", result: { scores: result.scores } });
  expect(exportReviewData(imported)).toEqual(review);
});

test.for([
  [1, "对方失踪", [1, 2], ["ok", "not_loaded"]],
  [2, "对方失踪", [2, 1], ["not_loaded", "ok"]],
  [2, "对方超时", [2, 1], ["timeout", "ok"]],
])("winner %s by %s, with no frames, is a forfeit", ([winner, reason, ranks, statuses]) => {
  const replay = importReviewData({ player1: "a", player2: "b", winner, reason, tag: [], matchData: {} });
  expect(replay.footer.result.ranks).toEqual(ranks);
  expect(replay.footer.result.seats.map(({ status }) => status)).toEqual(statuses);
  expect(exportReviewData(replay)).toMatchObject({ winner, reason });
});

test.for([
  ["the point1 of frame 5", (review) => Object.assign(review.matchData[5], { point1: 9 })],
  ["the move of frame 18 is not legal", (review) => Object.assign(review.matchData[18], { action: [3, 3, 0] })],
  ["frame 7 is missing", (review) => delete review.matchData[7]],
  ["do not lead to winner", (review) => Object.assign(review, { reason: "99:0" })],
  ["the last board does not fit", (review) => Object.assign(review, { reason: "对方溢出" })],
  ["is neither a score", (review) => Object.assign(review, { reason: "rain" })],
])("an altered file is refused: %s", async ([message, alter]) => {
  const { replay } = await playMatch(tetris, [greedy, greedy], { seed: 3, config: { rounds: 5 } });
  const review = exportReviewData(replay);
  alter(review);
  expect(() => importReviewData(review)).toThrow(message);
});
