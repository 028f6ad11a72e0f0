import { expect, test } from "vitest";
import { bomberman } from "../index.ts";
import { levelFromPicture } from "../levels.ts";
import { ExtraFeatures } from "./extras.ts";

const start = () => bomberman.create({ level: levelFromPicture("0..1"), user_num: 2 }, 0);

function extrasOf(state, seat) {
  const extras = new ExtraFeatures(seat);
  const features = new Float32Array(extras.names.length);
  extras.write(state, features, 0);
  return Object.fromEntries(extras.names.map((name, index) => [name, features[index]]));
}

const framesTo = (urgency) => Math.round(15 / urgency - 15);

test("a blast's time is the one at which it comes, chained or not", () => {
  const state = start();
  const play = (frames, bombAt = []) => {
    for (let frame = 0; frame < frames; frame++) bomberman.step(state, [bombAt.includes(frame) ? ["place_bomb"] : []]);
  };
  play(100, [0, 99]);
  const seen = extrasOf(state, 1);
  const foretold = [seen.enemy_blast_0_urgency, seen.enemy_blast_1_urgency].map(framesTo);
  const happened = Array.from({ length: 150 }, (_, frame) => {
    play(1);
    return bomberman.observe(state, 0).explosions.map(() => frame);
  });
  expect(foretold).toEqual(happened.flat());
  expect(foretold[1]).toBeLessThan(70);
});

test("a blast is close to the player in its range, and far from the one beyond it", () => {
  const state = start();
  bomberman.step(state, [["place_bomb"]]);
  const [own, other] = [0, 1].map((seat) => extrasOf(state, seat));
  expect([own.friendly_blast_0_closeness, own.friendly_blast_0_enemy_closeness].map(Math.sign)).toEqual([1, -1]);
  expect(own).toMatchObject({ enemy_direction_x: 1, enemy_blast_0_urgency: 0, friendly_blast_1_urgency: 0 });
  expect(other).toMatchObject({ enemy_blast_0_direction_x: -1, enemy_blast_0_closeness: own.enemy_closeness });
});
