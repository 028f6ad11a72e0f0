import { readFileSync } from "node:fs";
import { defineBot, ReplayCursor, recordReplay } from "@agon/core";
import { needs, sharedPath } from "@agon/testing";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { smallMap } from "../../test/small-map.ts";
import { greedy } from "../bots/index.ts";
import { doto, playMatch } from "../index.ts";
import { contestFormat, exportContestReplay, readContestFrames } from "./index.ts";

const sample = (name) => readFileSync(sharedPath("samples/doto", name));
const byValue = (json) => JSON.parse(json, (_, value) => (typeof value === "string" ? JSON.parse(value) : value));
const talker = defineBot("talker", () => ({
  act: (seen, turn) => (seen.frame % 20 === 0 ? turn.debug(`第 ${seen.frame}\n\n帧`) : null),
}));
const shortMatch = () => playMatch(doto, [greedy, talker], { seed: 1, config: { map: smallMap() } });

test("the referee's small replay is reproduced", (context) => {
  needs(context, "../shared");
  const { config, actions } = JSON.parse(sample("small-replay.input.json"));
  const played = actions.map((ofSeats) => ({ actions: ofSeats }));
  const files = unzipSync(exportContestReplay(recordReplay(doto, { config, seed: 0, bots: ["a", "b"] }, played)));
  expect(Object.keys(files)).toEqual(["replay.json", "replay_player0_debug.txt", "replay_player1_debug.txt"]);
  expect(byValue(strFromU8(files["replay.json"]))).toEqual(byValue(sample("small-replay.json")));
});

test("the organisers' zip is read, with its debug texts, and so is a bare JSON file", (context) => {
  needs(context, "../shared");
  const { observations, debug } = readContestFrames(sample("organisers-replay.zip"));
  expect(observations).toHaveLength(200);
  expect(debug[1].get(12)).toBe("debug in frame12 is ok!");
  const small = readContestFrames(sample("small-replay.json"));
  expect(small.scores).toEqual([50, 83]);
  for (const seen of [...observations, ...small.observations]) doto.schemas.observation.parse(seen);
  for (const name of ["organisers-replay.zip", "small-replay.json"]) {
    expect(contestFormat.recognises(sample(name))).toBe(true);
  }
});

test("an export reads back as the match, to three decimals", async () => {
  const { replay, result } = await shortMatch();
  const { observations, scores, debug } = readContestFrames(exportContestReplay(replay));
  const cursor = new ReplayCursor(doto, replay);
  const near = (thing) => ({ ...thing, x: expect.closeTo(thing.x, 2), y: expect.closeTo(thing.y, 2) });
  for (const [frame, read] of observations.entries()) {
    const { humans, balls, next_fireball_no } = cursor.observe(frame + 1, 0);
    expect(read).toMatchObject({
      frame: frame + 2,
      humans: humans.map(near),
      balls: balls.map(near),
      next_fireball_no,
    });
  }
  expect(scores).toEqual(result.scores);
  expect(debug).toEqual([new Map(), new Map([20, 40].map((frame) => [frame, `第 ${frame}\n\n帧`]))]);
});

test("footage numbers its frames as the replay does, and needs a map that fits", async () => {
  const { replay, result } = await shortMatch();
  const zip = exportContestReplay(replay);
  const { read } = contestFormat.footage;
  const footage = read(zip, { map: smallMap({ time_of_game: 300 }) });
  const cursor = new ReplayCursor(doto, replay);
  expect([footage.length, footage.scores(40)]).toEqual([40, result.scores]);
  expect(footage.briefing(1).rules).toEqual(cursor.briefing(1).rules);
  for (const frame of [0, 1, 40]) {
    const { humans, ...seen } = cursor.observe(frame, 1);
    expect(footage.observe(frame, 1)).toMatchObject({ frame: seen.frame, faction: 1 });
    expect(footage.observe(frame, 1).humans[0].x).toBeCloseTo(humans[0].x, 2);
  }
  expect([footage.debugText(19, 1), footage.debugText(20, 1)]).toEqual(["第 20\n\n帧", undefined]);

  expect(() => read(zip, { map: smallMap({ bonus_places: [] }) })).toThrow("1 bonus places, but the map has 0");
  expect(() => read(zip, { map: {} })).toThrow("map.");
  const json = strFromU8(unzipSync(zip)["replay.json"]).replace("[8, 0]", "[8, 7]");
  expect(() => read(strToU8(json), { map: smallMap() })).toThrow("frame 1 names hero 7");
});

test("what cannot be exported or read is refused with its cause", async () => {
  const { replay } = await shortMatch();
  const zip = exportContestReplay(replay);
  const json = strFromU8(unzipSync(zip)["replay.json"]);
  expect(() => exportContestReplay({ ...replay, footer: null })).toThrow("incomplete");
  expect(() => readContestFrames(zip.subarray(0, 200))).toThrow("damaged or cut short");
  expect(() => readContestFrames(zipSync({ "notes.txt": strToU8("hello") }))).toThrow("one .json file");
  expect(() => readContestFrames(strToU8(json.replace("[8, 0]", "[13, 0]")))).toThrow("frame 1: events[0]");
  expect(() => readContestFrames(strToU8('[{"frame": 0, "map": 0}]'))).toThrow("no frames");

  // Stored, as the library itself refuses a size that deflated data could not have.
  const bomb = Buffer.from(zipSync({ "replay.json": strToU8(json) }, { level: 0 }));
  bomb.writeUInt32LE(2 ** 31, bomb.indexOf("PK\x01\x02") + 24);
  expect(() => readContestFrames(bomb)).toThrow("more than the limit");
});
