import { hasLineOfSight, Random } from "@agon/core";
import { expect, test } from "vitest";
import { smallMap } from "../test/small-map.ts";
import { doto, Terrain } from "./index.ts";

const briefingOf = (config) => doto.briefing(doto.create(config, 1), 0);
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

test("sight stops at a wall, a walk goes round it, and a flash goes over", () => {
  const terrain = new Terrain(briefingOf({ map: smallMap() }));
  const [left, right] = [{ x: 19.5, y: 20.5 }, [21.5, 20.5]];
  expect(terrain.hasLineOfSight(left, right)).toBe(false);
  expect(terrain.hasLineOfSight(left, [1, 1])).toBe(true);
  expect(terrain.walkLength(left, right)).toBe(10);
  expect(terrain.findPath(left, right).slice(4, 7)).toEqual([19.5, 20.5, 21.5].map((x) => [x, 24.5]));
  expect(terrain.flashTowards(left, right)).toEqual(right);
});

test("a goal in a wall is approached, and one that is shut off is not", () => {
  const terrain = new Terrain(briefingOf({ map: smallMap({ walls: smallMap().walls.with(20, Array(30).fill(1)) }) }));
  expect(terrain.findPath([10.5, 5.5], [20.5, 5.5]).at(-1)).toEqual([19.5, 5.5]);
  expect(terrain.findPath([10.5, 5.5], [30, 5])).toBeNull();
  expect(terrain.walkLength([10.5, 5.5], [30, 5])).toBe(Infinity);
  expect(terrain.stepTowards([10.5, 5.5], [30, 5])).toEqual([10.5, 5.5]);
});

test.for([
  { width: 100, height: 100 },
  { width: 100, height: 100, human_velocity: 9 },
  { width: 698, height: 697, room_size: 7, human_velocity: 2 },
])("under %j, legal steps lead from anywhere to anywhere, by a short way", (rules) => {
  const briefing = briefingOf({ rules });
  const { width, height, human_velocity: speed, room_size } = briefing.rules;
  const terrain = new Terrain(briefing);
  const rng = Random.fromSeed(1);
  const anywhere = () => {
    const point = [rng.fraction() * width, rng.fraction() * height];
    return terrain.isFree(point) ? point : anywhere();
  };
  for (let trip = 0; trip < 40; trip++) {
    let [at, goal] = [anywhere(), anywhere()];
    const frames = (1.3 * terrain.walkLength(at, goal) + 2 * room_size) / speed + 8;
    for (let frame = 0; frame < frames; frame++) {
      const next = terrain.stepTowards(at, goal);
      if (!terrain.isFree(next) || gap(at, next) > speed + 1e-9) expect.fail(`${at} to ${next} is not legal`);
      at = next;
    }
    expect(at).toEqual(goal);
  }
});

test.for([1, 7])(
  "with cells of side %i, sight is that of core's test, also along borders and through corners",
  (side) => {
    const config = { rules: { width: 100 * side, height: 100 * side, room_size: side } };
    const { grid } = doto.create(config, 1).setup;
    const terrain = new Terrain(briefingOf(config));
    const rng = Random.fromSeed(2);
    const seen = [0, 0];
    for (let line = 0; line < 30_000; line++) {
      const snap = rng.pick([(value) => value, Math.floor, (value) => Math.floor(2 * value) / 2]);
      const [x, y, reach] = [100 * rng.fraction(), 100 * rng.fraction(), rng.pick([2, 10, 100])];
      const near = (value) => snap(value + reach * (rng.fraction() - 0.5)) * side;
      const ends = [near(x), near(y), near(x), near(y)];
      const expected = hasLineOfSight(grid, ...ends.map((value) => value / side));
      if (terrain.hasLineOfSight(ends.slice(0, 2), ends.slice(2)) !== expected)
        expect.fail(`${ends} is not ${expected}`);
      seen[Number(expected)]++;
    }
    expect(Math.min(...seen)).toBeGreaterThan(5000);
  },
);

test("routes to opposite places differ where the map is not symmetric", () => {
  const briefing = briefingOf({ map: smallMap() });
  const { width, height } = briefing.rules;
  const [from, goal] = [
    [19.5, 20.5],
    [21.5, 20.5],
  ];
  const terrain = new Terrain(briefing);
  terrain.walkLength(from, [width - goal[0], height - goal[1]]);
  expect(terrain.walkLength(from, goal)).toBe(10);
});
