import fc from "fast-check";
import { expect, test } from "vitest";
import { createGrid, fillRect, hasLineOfSight, isFree } from "./grid.ts";
import { distanceField, isConnected, stepDownField } from "./path.ts";
import { circleTouchesRect, rectsOverlap } from "./shapes.ts";
import { distance, manhattan, moveTowards } from "./vector.ts";

const SIDE = 8;
const grids = fc
  .array(fc.constantFrom(0, 0, 0, 1), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE })
  .map((cells) => ({ width: SIDE, height: SIDE, cells: Uint8Array.from(cells.with(0, 0)) }));

/** Relaxes every step until nothing changes. */
function slowField(grid, diagonal) {
  const field = Array(SIDE * SIDE)
    .fill(Infinity)
    .with(0, 0);
  for (let round = 0; round < field.length; round++) {
    for (let cell = 0; cell < field.length; cell++) {
      const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
      for (const dx of [-1, 0, 1]) {
        for (const dy of diagonal || dx === 0 ? [-1, 0, 1] : [0]) {
          if (!isFree(grid, x + dx, y + dy) || !isFree(grid, x + dx, y) || !isFree(grid, x, y + dy)) continue;
          field[cell + dx + dy * SIDE] = Math.min(field[cell + dx + dy * SIDE], field[cell] + Math.hypot(dx, dy));
        }
      }
    }
  }
  return field;
}

test("a distance field holds the shortest walks, and stepping down it walks one", () => {
  const property = fc.property(grids, fc.boolean(), (grid, diagonal) => {
    const field = distanceField(grid, [0], { diagonal });
    const expected = slowField(grid, diagonal);
    for (const [cell, length] of expected.entries()) {
      expect(field[cell]).toBeCloseTo(length, 9);
      if (cell === 0 || length === Infinity) continue;
      const next = stepDownField(grid, field, cell, { diagonal });
      const stride = distance(cell % SIDE, Math.floor(cell / SIDE), next % SIDE, Math.floor(next / SIDE));
      expect(field[next] + stride).toBeCloseTo(length, 9);
    }
    expect(isConnected(grid)).toBe(expected.every((length, cell) => length < Infinity || grid.cells[cell] === 1));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("there is a line of sight exactly where every point on the way is free", () => {
  // The odd offsets keep a segment off the cells' corners.
  const point = (offset) => fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1)).map(([x, y]) => [x + offset, y + 0.5]);
  const property = fc.property(grids, point(0.37), point(0.71), (grid, [ax, ay], [bx, by]) => {
    const along = Array.from({ length: 4001 }, (_, part) => part / 4000);
    const isClear = along.every((share) => isFree(grid, ax + (bx - ax) * share, ay + (by - ay) * share));
    expect(hasLineOfSight(grid, ax, ay, bx, by)).toBe(isClear);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(hasLineOfSight({ width: 2, height: 2, cells: Uint8Array.of(0, 1, 1, 0) }, 0.5, 0.5, 1.5, 1.5)).toBe(false);
});

test("a rectangle is filled as far as it lies on the grid", () => {
  const grid = createGrid(3, 2);
  fillRect(grid, { x: 2, y: -1, width: 5, height: 2 }, 4);
  fillRect(grid, { x: 7, y: 0, width: 2, height: 1 }, 5);
  expect([...grid.cells]).toEqual([0, 0, 4, 0, 0, 0]);
});

test("shapes that touch, and distances", () => {
  const square = { x: 0, y: 0, width: 2, height: 2 };
  expect([2, 1.9].map((x) => rectsOverlap(square, { ...square, x }))).toEqual([false, true]);
  expect([5, 4.9].map((radius) => circleTouchesRect({ x: 5, y: 6, radius }, square))).toEqual([true, false]);
  expect(manhattan(1, 1, -2, 5)).toBe(7);
  expect([5, 99].map((reach) => moveTowards({ x: 0, y: 0 }, { x: 6, y: 8 }, reach))).toEqual([
    { x: 3, y: 4 },
    { x: 6, y: 8 },
  ]);
});
