import { distanceField, isConnected } from "@agon/core";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { Walls } from "../engine/walls.ts";
import { doto } from "../index.ts";

const anyRules = fc
  .record({
    columns: fc.integer({ min: 100, max: 220 }),
    rows: fc.integer({ min: 100, max: 220 }),
    room_size: fc.integer({ min: 1, max: 5 }),
    shortfall: fc.nat(4),
    faction_number: fc.integer({ min: 2, max: 8 }),
    human_number: fc.integer({ min: 1, max: 16 }),
    target_radius: fc.integer({ min: 1, max: 7 }),
    bonus_radius: fc.integer({ min: 1, max: 7 }),
  })
  .map(({ columns, rows, shortfall, ...rules }) => ({
    ...rules,
    width: columns * rules.room_size - (shortfall % rules.room_size),
    height: rows * rules.room_size,
  }));
const EXTREMES = [
  ...[2, 3, 4, 5, 6, 7, 8].map((faction_number) => ({ width: 100, height: 100, faction_number })),
  {},
  { faction_number: 8, target_radius: 15, bonus_radius: 20 },
  { width: 100, height: 1500, faction_number: 2 },
  { width: 1000, height: 100, faction_number: 8 },
  { width: 801, height: 830, faction_number: 3 },
];

let samples = [];
beforeAll(() => {
  const drawn = fc.sample(fc.tuple(anyRules, fc.maxSafeNat()), { seed: 2019, numRuns: 30 });
  samples = [...drawn, ...EXTREMES.map((rules, seed) => [rules, seed])].map(([given, seed]) => {
    const { rules, map } = doto.resolve({ rules: given }, seed);
    return { label: JSON.stringify({ ...given, seed }), rules, map, grid: new Walls(map.walls, rules).toGrid() };
  });
});

const forEveryMap = (name, holds) =>
  test(name, () => expect(samples.filter((sample) => !holds(sample)).map(({ label }) => label)).toEqual([]));
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

forEveryMap("a map passes as a config's", ({ rules, map }) => doto.create({ rules, map }, 0) !== undefined);

forEveryMap("walls cover 5% to 35%", ({ grid }) => {
  const cover = grid.cells.reduce((sum, cell) => sum + cell, 0) / grid.cells.length;
  return cover >= 0.05 && cover <= 0.35;
});

forEveryMap("free cells are connected", ({ grid }) => isConnected(grid));

forEveryMap("each faction has a bonus place, and its crystal on its target", ({ map }) => {
  return (
    new Set(map.bonus_places.map(String)).size === map.faction_number && `${map.ball_places}` === `${map.target_places}`
  );
});

forEveryMap("all places are centres of cells", ({ map, rules }) => {
  const coordinates = [map.birth_places, map.target_places, map.bonus_places].flat(3);
  return coordinates.every((value) => (value / rules.room_size) % 1 === 0.5);
});

forEveryMap("no wall is within reach of a target or a bonus", ({ map, rules }) => {
  const size = rules.room_size;
  const nearest = (value, cell) => Math.min(Math.max(value, cell * size), (cell + 1) * size);
  const isClear = (radius) => (place) =>
    map.walls.every(
      (column, x) =>
        Math.abs(nearest(place[0], x) - place[0]) > radius + 1 ||
        column.every((wall, y) => !wall || gap(place, [nearest(place[0], x), nearest(place[1], y)]) > radius + 0.01),
    );
  return map.target_places.every(isClear(rules.target_radius)) && map.bonus_places.every(isClear(rules.bonus_radius));
});

forEveryMap("nothing is scored or taken without a walk", ({ map, rules }) =>
  map.target_places.every((target, faction) => {
    const foreign = map.ball_places.toSpliced(faction, 1);
    const isClear = (place, others, radius) => others.every((other) => gap(place, other) > radius + 0.01);
    return (
      isClear(target, foreign, rules.target_radius + rules.ball_radius) &&
      map.birth_places[faction].every(
        (birth) => isClear(birth, foreign, rules.ball_radius) && isClear(birth, map.bonus_places, rules.bonus_radius),
      )
    );
  }),
);

forEveryMap("no faction's walk is over 1.1 times another's, plus 2 cells", ({ map, rules, grid }) => {
  const cellOf = ([x, y]) => Math.floor(x / rules.room_size) + Math.floor(y / rules.room_size) * grid.width;
  const walksFrom = (start) => {
    const field = distanceField(grid, [cellOf(start)], { diagonal: true });
    return (places) => Math.min(...places.map((place) => field[cellOf(place)]));
  };
  const walks = map.ball_places.map((ball, faction) => {
    const foreign = map.ball_places.toSpliced(faction, 1);
    const fromBirth = walksFrom(map.birth_places[faction][0]);
    const fromTarget = walksFrom(map.target_places[faction]);
    return [fromBirth([ball]), fromBirth(foreign), fromBirth(map.bonus_places), fromTarget(foreign)];
  });
  return [0, 1, 2, 3].every((kind) => {
    const lengths = walks.map((ofFaction) => ofFaction[kind]);
    return Math.max(...lengths) <= 1.1 * Math.min(...lengths) + 2;
  });
});

forEveryMap("for two factions, a half turn swaps the sides and keeps the walls", ({ map, rules, grid }) => {
  if (map.faction_number !== 2) return true;
  const turned = ([x, y]) => [grid.width * rules.room_size - x, grid.height * rules.room_size - y];
  const pairs = [map.birth_places.map(([first]) => first), map.target_places, map.bonus_places];
  return (
    grid.cells.every((cell, index) => cell === grid.cells.at(-1 - index)) &&
    pairs.every(([first, second]) => gap(turned(first), second) === 0)
  );
});

test.for([2, 5])("the seed fixes the map for %i factions", (factions) => {
  const mapFor = (seed) => JSON.stringify(doto.resolve({ rules: { width: 120, height: 120 } }, seed, factions).map);
  expect(mapFor(1)).toBe(mapFor(1));
  expect(mapFor(2)).not.toBe(mapFor(1));
});
