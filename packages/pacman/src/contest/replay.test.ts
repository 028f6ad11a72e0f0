import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { readReplay, verifyReplay, writeReplay } from "@agon/core";
import { needs, sharedPath } from "@agon/testing";
import { expect, test } from "vitest";
import { greedy, random } from "../bots/index.ts";
import { pacman, playMatch } from "../index.ts";
import { level } from "../levels/pictures.fixture.ts";
import { contestFormat, exportContestReplay, importContestReplay } from "./index.ts";

const config = { ruleset: "saiblo-2025" };
const { replay, result } = await playMatch(pacman, [greedy, random], { seed: 4, config });
const LINES = exportContestReplay(replay).trimEnd().split("\n");
const SECOND_LEVEL = LINES.findLastIndex((line) => line.startsWith('{"level": 2'));
const fileOf = (lines) => `${lines.join("\n")}\n`;
const stopped = (line) => line.replace('"StopReason": null', '"StopReason": "player 1: TLE"');

test("the contest's own file imports, verifies, and exports to the same bytes", (context) => {
  needs(context, "../shared");
  const bytes = gunzipSync(readFileSync(sharedPath("samples/pacman/sdk-match.replay.jsonl.gz")));
  expect(contestFormat.recognises(bytes)).toBe(true);
  const imported = readReplay(writeReplay(contestFormat.read(bytes)));
  expect(verifyReplay(pacman, imported)).toMatchObject({
    status: "verified",
    result: { scores: [1075, 500], steps: 1085 },
  });
  expect(Buffer.from(contestFormat.write(imported)).toString()).toBe(bytes.toString());
  // Without what the import kept of the file, the last line is ours too.
  expect(exportContestReplay({ ...imported, header: { ...imported.header, source: undefined } })).toBe(
    bytes.toString(),
  );
});

test("a match of ours survives export and import, also as Windows saves it", () => {
  const imported = contestFormat.read(Buffer.from(`\uFEFF${LINES.join("\r\n")}\r\n\r\n`, "utf16le"));
  expect(verifyReplay(pacman, imported)).toMatchObject({ status: "verified", result: { scores: result.scores } });
  expect(exportContestReplay(imported)).toBe(fileOf(LINES));
});

test("a match of one level that is cleared says so, and stays whole", async () => {
  const short = await playMatch(pacman, [() => 4, () => null], {
    config: { ...config, levels: [level(["P2.", "A@.", "B.C"], 9)] },
  });
  const text = exportContestReplay(short.replay);
  expect(text).toContain('"StopReason": "Pacman ate all the beans!!!"');
  expect(importContestReplay(text).footer.result.scores).toEqual(short.result.scores);
});

test.for([
  ["by a bot's fault", [...LINES.slice(0, 10), stopped(LINES[9])], 9],
  ["before the first step", [LINES[0], stopped(LINES[1])], 0],
  ["as a level began", [...LINES.slice(0, SECOND_LEVEL + 1), stopped(LINES[SECOND_LEVEL - 1])], SECOND_LEVEL - 1],
  ["between two levels", LINES.slice(0, SECOND_LEVEL), SECOND_LEVEL - 1],
  ["by the judge's own failure", [...LINES.slice(0, 10), "Traceback (most recent call last):", "KeyError: 1"], 9],
  ["in the middle of a line", [...LINES.slice(0, 10), LINES[10].slice(0, 50)], 9],
])("a match that was broken off %s is incomplete, and loses no line", ([, lines, stepCount]) => {
  const imported = importContestReplay(fileOf(lines));
  expect(imported.steps).toHaveLength(stepCount);
  expect(verifyReplay(pacman, imported).status).toBe("incomplete");
  expect(exportContestReplay(imported)).toBe(fileOf(lines));
});

const edited = (index, changes) => LINES.with(index, JSON.stringify({ ...JSON.parse(LINES[index]), ...changes }));

test.for([
  ["line 6: score is [99,0], but", edited(5, { score: [99, 0] })],
  [
    "line 6: a step block jumps",
    edited(5, {
      pacman_step_block: [
        [1, 1],
        [1, 3],
      ],
    }),
  ],
  ["line 6: ghosts_step_block", edited(5, { ghosts_step_block: null })],
  ["line 6: round is 6", LINES.toSpliced(5, 1)],
  ['line 6: "oops" is neither', LINES.with(5, "oops")],
  ["line 1: pacman_pos: the cell [0, 0] is a wall", edited(0, { pacman_coord: [0, 0] })],
  ["does not begin with a level", LINES.slice(1)],
  ["no more than 3 levels", [...LINES, LINES[0]]],
  ["longer than the limit", ["x".repeat(16_000_001)]],
])("an altered file is refused: %s", ([message, lines]) => {
  expect(() => importContestReplay(fileOf(lines))).toThrow(message);
});

test("a match under the rulebook's rules cannot be exported", async () => {
  const standard = await playMatch(pacman, [random, random], { seed: 1 });
  expect(() => exportContestReplay(standard.replay)).toThrow("--set ruleset=saiblo-2025");
});
