import { trainingProperties } from "@agon/core/testing";
import { describe, expect, test } from "vitest";
import { smallMap } from "../../test/small-map.ts";
import { heroesOf } from "../actions.ts";
import { greedy } from "../bots/index.ts";
import { doto } from "../index.ts";
import { Code } from "./grid.ts";
import { training, VectorEnv } from "./index.ts";

const brisk = { human_hp: 10, frames_of_death: 5, frames_of_invincible: 0, meteor_delay: 3, human_meteor_interval: 0 };

describe("as any training", () => {
  const configs = [
    { rules: { time_of_game: 2 } },
    {
      map: smallMap({ time_of_game: 8 }),
      rules: { ...brisk, friendly_fire: true, bonus_time_low: 0, bonus_time_high: 9 },
    },
    { rules: { ...brisk, width: 200, height: 210, room_size: 2, faction_number: 3, human_number: 2, time_of_game: 2 } },
  ];
  const showsPiece = (code, seat, piece, state) =>
    code >= Code.OwnHero || heroesOf(doto.observe(state, seat))[piece].death_time >= 0;
  for (const { name, run } of trainingProperties(training, { configs, opponent: greedy, showsPiece })) test(name, run);
});

test("on a generated duel, both seats see the same as long as they do the same", () => {
  const env = new VectorEnv(training, { frameSkip: 10 });
  env.reset({ seed: 5 });
  for (let step = 0; step < 8; step++) {
    const orders = Array.from({ length: 5 }, (_, hero) => [1 + ((step + hero) % 4), step % 2, 3, 2, 1]).flat();
    for (const { actions } of env.learners) actions.set(orders);
    env.step();
  }
  const [first, second] = env.learners.map(({ observation }) => observation);
  expect(first.grid).toEqual(second.grid);
  expect(new Set(first.grid).size).toBeGreaterThan(6);
  for (const [index, value] of first.features.entries()) expect(second.features[index]).toBeCloseTo(value, 4);
});

describe("a hero's five numbers", () => {
  function after(numbers, frames = 1) {
    const env = new VectorEnv(training, { config: { map: smallMap() }, frameSkip: frames });
    env.reset();
    env.learners[0].actions.set(numbers);
    env.step();
    const [{ layout, observation }] = env.learners;
    const feature = (name) => observation.features[layout.features.indexOf(name)];
    return { ...doto.observe(env.state(0), 0), feature };
  }

  test("walk it a full step", () => expect(after([5, 0, 0, 0, 0]).humans[0]).toMatchObject({ x: 19.5, y: 6.1 }));

  test("flash it, and then walk it while the flash cools down", () => {
    expect(after([5, 1, 0, 0, 0], 2).humans[0].y).toBeCloseTo(5.5 + 20 + 0.6);
  });

  test("aim at the nearest enemy, or along a heading", () => {
    const { fireballs, meteors } = after([0, 0, 17, 17, 0]);
    expect([fireballs, meteors]).toMatchObject([[{ dx: 1, dy: 0 }], [{ x: 30.5, y: 5.5 }]]);
    expect(after([0, 0, 0, 9, 1]).meteors).toMatchObject([{ x: 4.5, y: 5.5 }]);
  });

  test("leave it to sense a wall ahead", () => {
    const { feature } = after([9, 0, 0, 0, 0], 2);
    expect(["right", "down", "left", "up"].map((direction) => feature(`hero_0_wall_${direction}`))).toEqual([
      1, 0, 0, 0,
    ]);
  });
});
