import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { ReplayCursor } from "@agon/core";
import { needs, sharedPath } from "@agon/testing";
import { expect, test } from "vitest";
import { pacman } from "../index.ts";
import { contestFormat, decodeAction, encodeAction, greeting, judgeText } from "./index.ts";
import { encodeFrame } from "./wire.ts";

/** All the traffic of a match, in the order in which the judge, which hears one player at a time, has it. */
function trafficOf(replay) {
  const cursor = new ReplayCursor(pacman, replay);
  const frames = Array.from({ length: replay.steps.length + 1 }, (_, frame) => cursor.observe(frame, 0));
  const linesFor = (player) =>
    frames.flatMap((seen) => judgeText(player, seen, { isOver: seen === frames.at(-1) }).match(/.*\n/g));
  const unsent = [0, 1].map((player) => [greeting(player), ...linesFor(player)]);
  const to = (player) => ({ to: player, text: unsent[player].shift() });
  const from = (player, action) => {
    const bytes = Buffer.from(encodeAction(["pacman", "ghosts"][player], [action].flat()));
    expect(decodeAction(bytes)).toMatchObject({ action, byteCount: bytes.length });
    return { from: player, prefix: bytes.toString("hex", 0, 4), text: bytes.toString("utf8", 4) };
  };
  const traffic = [to(0), to(1)];
  for (const [number, { actions }] of replay.steps.entries()) {
    if (frames[number].round === 0) traffic.push(to(0), to(1));
    traffic.push(from(0, actions[0]), to(1), from(1, actions[1]), to(0), to(0), to(1));
  }
  expect(unsent).toEqual([[], []]);
  return traffic;
}

test("the judge's recorded traffic is reproduced to the byte", (context) => {
  needs(context, "../shared");
  const sample = (name) => readFileSync(sharedPath("samples/pacman", name));
  const traffic = trafficOf(contestFormat.read(gunzipSync(sample("sdk-match.replay.jsonl.gz"))));
  let next = 0;
  for (const line of sample("sdk-match.wire.jsonl").toString().trimEnd().split("\n")) {
    const recorded = JSON.parse(line);
    if (recorded.skipped) next += recorded.skipped;
    else expect(traffic[next++]).toEqual(recorded);
  }
  expect(next).toBe(traffic.length);
});

test("a frame may arrive a byte at a time", () => {
  const bytes = encodeAction("ghosts", [3, 2, 3]);
  for (let length = 0; length < bytes.length; length++)
    expect(decodeAction(bytes.subarray(0, length)).kind).toBe("unfinished");
  expect(decodeAction(bytes)).toMatchObject({ role: "ghosts", action: [3, 2, 3] });
});

test.for([
  [Buffer.from("1"), "not a frame"],
  [Uint8Array.of(0, 0, 4, 1), "1025 bytes, over the limit"],
  [encodeFrame('{"role": 0, "action": "4"} ').slice(0, -1), "announced 27 bytes, and sent 26"],
  [encodeFrame(""), "not a JSON object"],
  [encodeFrame("{'role': 0}"), "not a JSON object"],
  [encodeFrame('{"role": "0", "action": "4"}'), "role is neither"],
  [encodeFrame('{"role": 0, "action": 4}'), 'like "4"'],
  [encodeFrame('{"role": 0, "action": "5"}'), 'like "4"'],
  [encodeFrame('{"role": 1, "action": "3 2"}'), 'like "3 2 3"'],
])("a bad frame is told apart: %#", ([bytes, problem]) => {
  expect(decodeAction(bytes).problem).toContain(problem);
});
