import { readFileSync } from "node:fs";
import { ReplayCursor } from "@agon/core";
import { needs, sharedPath } from "@agon/testing";
import { expect, test } from "vitest";
import { smallMap } from "../../test/small-map.ts";
import { doto, playMatch } from "../index.ts";
import { greedy, random } from "./index.ts";

const PATIENT = { limit_ms: 60_000 };
const idle = () => null;

async function play(bots, config, seed = 1) {
  const { result, replay } = await playMatch(doto, bots, { config, seed, timeControl: PATIENT });
  expect(result.seats.map(({ status }) => status)).toEqual(bots.map(() => "ok"));
  const cursor = new ReplayCursor(doto, replay);
  const events = replay.steps.flatMap((_, frame) => cursor.observe(frame + 1, 0).events);
  return { result, replay, cursor, events };
}

test.for([
  [2, {}],
  [2, { human_number: 1, friendly_fire: true }],
  [3, { room_size: 2, width: 240, height: 201 }],
  [8, { human_number: 2 }],
])("among %i factions under %j, greedy scores goals and beats random", async ([factions, rules]) => {
  for (const seat of [0, factions - 1]) {
    const bots = Array(factions).fill(random).with(seat, greedy);
    const config = { rules: { width: 140, height: 140, time_of_game: 50, ...rules } };
    const { result, events } = await play(bots, config, seat);
    expect(result.ranks.map((rank) => rank === 1)).toEqual(bots.map((bot) => bot === greedy));
    expect(events.some(({ type, number }) => type === "goal" && number % factions === seat)).toBe(true);
  }
});

test("two greedy bots use every part of the game, and no move of theirs is refused", async () => {
  const { replay, cursor, events } = await play([greedy, greedy], {
    rules: { width: 140, height: 140, time_of_game: 90 },
  });
  expect(new Set(events.map(({ type }) => type)).size).toBe(12);
  const refusals = replay.steps.flatMap(({ actions }, frame) => doto.refusals(cursor.seek(frame), 0, actions[0]));
  expect(refusals.filter(({ kind }) => /^(move|flash|malformed|dead)/.test(kind))).toEqual([]);
});

test("greedy finds its way on the contest's map", async (context) => {
  needs(context, "../shared");
  const map = JSON.parse(readFileSync(sharedPath("samples/doto/contest-map.json"), "utf8"));
  const { events } = await play([idle, greedy], { map, rules: { time_of_game: 70 } });
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(["goal", "bonus_taken"]));
});

test("greedy makes do where the crystal is out of reach", async () => {
  const walls = smallMap().walls.with(20, Array(30).fill(1));
  const map = smallMap({ walls, bonus_places: [[5, 25]], time_of_game: 10 });
  const { result } = await play([greedy, idle], { map, rules: { human_flash_number: 0 }, bonus_delays: [[100]] });
  expect(result.scores[0]).toBeGreaterThanOrEqual(10);
});
