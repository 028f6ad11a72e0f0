import { createGrid, distanceField, isConnected } from "@agon/core";
import { describe, expect, test } from "vitest";
import { findRoute } from "./bots/route-finder.ts";
import { builtInLevel, LEVEL_NAMES, parseLevel } from "./index.ts";

test("the levels have the original's names", () => {
  expect(LEVEL_NAMES).toEqual(["basic", "basic-2", "basic-3", "basic-4", "obstacle-2", "obstacle-4", "maze-4"]);
});

describe.for(LEVEL_NAMES)("%s", (name) => {
  const level = builtInLevel(name);
  const { width, height, tiles, spawns } = level.map;
  const cells = spawns.map(({ x, y }) => x + y * width);

  function gridOf(blocking) {
    const grid = createGrid(width, height);
    for (const { x, y } of blocking) grid.cells[x + y * width] = 1;
    return grid;
  }
  const cleared = gridOf(tiles.filter(({ type }) => type !== "barrel"));

  test("is a sound level, with the spawns that its name says and no walled-off cell", () => {
    expect(parseLevel(level)).toEqual(level);
    expect(new Set(cells).size).toBe(Number(name.split("-")[1] ?? 1));
    expect(isConnected(cleared)).toBe(true);
  });

  test("has barrels between the players only if it is an obstacle level", () => {
    const field = distanceField(gridOf(tiles), [cells[0]]);
    expect(cells.filter((cell) => field[cell] < Infinity)).toEqual(name.startsWith("obstacle") ? [cells[0]] : cells);
  });

  test("gives every spawn the same walks to the others", () => {
    const state = { setup: { width, height }, tiles: cleared.cells };
    const query = (to) => ({
      obstacle: 1,
      leastDistance: 0,
      canEnter: () => true,
      distanceToGoal: (cell) => +(cell !== to),
    });
    const walk = (from, to) => findRoute(state, from, query(to), 0);
    const walks = cells.map((from) => String(cells.map((to) => walk(from, to).cells.length).sort()));
    expect(new Set(walks).size).toBe(1);
    expect(cells.map((to) => walk(cells[0], to).cells.at(-1))).toEqual(cells);
  });

  if (spawns.length === 1) return;

  test("mirrors left to right, and for four players also top to bottom", () => {
    const pictureOf = (list) => list.map(({ type, x, y }) => `${type} ${x} ${y}`).sort();
    const all = [...tiles, ...spawns];
    expect(pictureOf(all.map((tile) => ({ ...tile, x: width - 1 - tile.x })))).toEqual(pictureOf(all));
    if (spawns.length === 4) {
      expect(pictureOf(all.map((tile) => ({ ...tile, y: height - 1 - tile.y })))).toEqual(pictureOf(all));
    }
  });
});
