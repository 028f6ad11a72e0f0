import { createGrid, distanceField, Random, stepDownField } from "@agon/core";
import { expect, test } from "vitest";
import { Routes } from "./routes.ts";

const WALKING = { diagonal: true };

/** It has a free goal, and often cells that are shut off from it. */
function scatteredGrid(seed, isSymmetric) {
  const rng = Random.fromSeed(seed);
  const grid = createGrid(rng.between(1, 45), rng.between(1, 45));
  const { cells } = grid;
  const cover = rng.pick([0, 0.05, 0.2, 0.4]);
  const goal = rng.below(cells.length);
  for (const cell of cells.keys()) cells[cell] = Number(cell !== goal && rng.fraction() < cover);
  if (isSymmetric) for (const cell of cells.keys()) cells[cell] &= cells[cells.length - 1 - cell];
  return { grid, goal, rng };
}

function expectAsCore(routes, grid, goal, rng) {
  const field = distanceField(grid, [goal], WALKING);
  const cells = rng.shuffle([...field.keys()]);
  expect(cells.map((cell) => routes.lengthFrom(cell))).toEqual(cells.map((cell) => field[cell]));
  expect(cells.map((cell) => routes.next(cell))).toEqual(
    cells.map((cell) => stepDownField(grid, field, cell, WALKING)),
  );
}

test("routes have the lengths of core's field to the last bit, and take its steps, also out of walls", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { grid, goal, rng } = scatteredGrid(seed, false);
    expectAsCore(Routes.to(grid, goal), grid, goal, rng);
  }
});

test("on a symmetric grid, turned routes are those to the opposite cell", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { grid, goal, rng } = scatteredGrid(seed, true);
    expectAsCore(Routes.to(grid, goal).turned(), grid, grid.cells.length - 1 - goal, rng);
  }
});
