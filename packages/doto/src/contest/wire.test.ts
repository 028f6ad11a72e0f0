import { readFileSync } from "node:fs";
import { needs, sharedPath } from "@agon/testing";
import { expect, test } from "vitest";
import { smallMap } from "../../test/small-map.ts";
import { doto, heroesOf, noOrders } from "../index.ts";
import { decodeAnswer, encodeEnd, encodeFrame, encodeStart, MessageSplitter, readContestFrames } from "./index.ts";

const sample = (name) => readFileSync(sharedPath("samples/doto", name));
const split = (bytes) => [...new MessageSplitter().push(bytes)];
const textOf = (message) => Buffer.from(message).toString();
/** The original writes some whole numbers as `9.0`. */
const plain = (message) => textOf(message).replace(/\.0\b/g, "");
const contestState = () => doto.create({ map: JSON.parse(sample("contest-map.json")), rules: { time_of_game: 2 } }, 0);

test("the recorded transcript opens and closes with our very bytes", (context) => {
  needs(context, "../shared");
  const transcript = sample("wire-to-bot.bin");
  const opening = Buffer.concat([encodeStart(0), encodeFrame(doto.observe(contestState(), 0))]);
  expect(transcript.subarray(0, opening.length)).toEqual(opening);
  const closing = Buffer.from(encodeEnd([0, 0]));
  expect(transcript.subarray(-closing.length)).toEqual(closing);
});

test("every later frame of the transcript is what we write for that state", (context) => {
  needs(context, "../shared");
  const recorded = split(sample("wire-to-bot.bin")).slice(2, -1);
  const { observations } = readContestFrames(sample("wire-replay.zip"));
  expect(recorded).toHaveLength(39);
  expect(observations.slice(0, -1).map((seen) => plain(split(encodeFrame(seen))[0]))).toEqual(recorded.map(plain));
});

test("the recorded answers move that bot's heroes as they did in the original", (context) => {
  needs(context, "../shared");
  const answers = split(sample("wire-from-bot.bin")).map((message) => decodeAnswer(message).action);
  expect(answers).toHaveLength(38);
  const own = (seen) => JSON.stringify(heroesOf(seen, 0), (_, value) => (value.toFixed ? +value.toFixed(3) : value));
  // The transcript does not say in which frames answers came, so each frame must follow from none or the next ones.
  let state = contestState();
  for (const recorded of readContestFrames(sample("wire-replay.zip")).observations) {
    const outcomes = [answers[0], answers[1], null].map((action) => {
      const next = doto.clone(state);
      doto.step(next, [action, null]);
      return next;
    });
    const fitting = outcomes.findIndex((next) => own(doto.observe(next, 0)) === own(recorded));
    expect(fitting, `frame ${recorded.frame - 1}`).not.toBe(-1);
    state = outcomes[fitting];
    answers.splice(0, (fitting + 1) % 3);
  }
  expect(answers.length).toBeLessThanOrEqual(1);
});

test("coordinates are rounded as Python rounds them", () => {
  const state = doto.create({ map: smallMap() }, 0);
  const flashTo = (point) => ({ ...noOrders(1), move: [point], flash: [true] });
  doto.step(state, [flashTo([10.0625, 10.1875]), flashTo([30.12349, 1.0005])]);
  expect(textOf(encodeFrame(doto.observe(state, 0)))).toMatch(/"\[\[0,10.062,10.188,.*\], \[1,30.123,1,/);
});

test("messages come out whole however the stream is cut", () => {
  const stream = Buffer.concat([encodeStart(1), encodeEnd([1.5, 2])]);
  const splitter = new MessageSplitter();
  expect([...stream].flatMap((byte) => [...splitter.push(Uint8Array.of(byte))]).map(textOf)).toEqual([
    '{"frame": 0, "map": 0, "faction": 1}',
    '{"frame": -1, "scores": "[1.5, 2.0]"}',
  ]);
});

test("a debug text that is cut inside a character does not spoil the answer", () => {
  const cut = Buffer.from("进攻").subarray(0, 4);
  const message = Buffer.concat([Buffer.from('{"debug":"'), cut, Buffer.from('","flag":0,"move":[[1,2]]}')]);
  expect(decodeAnswer(message)).toMatchObject({ debug: "进\uFFFD", action: { move: [[1, 2]] } });
});
