import { distance, type Grid } from "@agon/core";
import type { Setup } from "./engine/setup.ts";
import { Routes } from "./routes.ts";

const GOALS_KEPT = 12;

/** The routes to the cells that were last asked for. */
export class RouteCache {
  private readonly entries: { readonly cell: number; readonly routes: Routes; lastUse: number }[] = [];
  private uses = 0;

  constructor(private readonly compute: (cell: number) => Routes) {}

  to(cell: number): Routes {
    const { entries } = this;
    let index = 0;
    while (index < entries.length && entries[index].cell !== cell) index++;
    if (index === entries.length) index = this.add(cell);
    entries[index].lastUse = ++this.uses;
    return entries[index].routes;
  }

  /** Those that it has for this very cell, and not for a wall beside it. */
  find(goal: number): Routes | undefined {
    return this.entries.find(({ routes }) => routes.goal === goal)?.routes;
  }

  private add(cell: number): number {
    const { entries } = this;
    const entry = { cell, routes: this.compute(cell), lastUse: 0 };
    if (entries.length >= GOALS_KEPT) entries.sort((a, b) => b.lastUse - a.lastUse).pop();
    return entries.push(entry) - 1;
  }
}

function nearestFreeCell({ cells, width }: Grid, wanted: number): number {
  if (cells[wanted] === 0) return wanted;
  let nearest = wanted;
  let least = Infinity;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== 0) continue;
    const length = distance(cell % width, Math.floor(cell / width), wanted % width, Math.floor(wanted / width));
    if (length < least) [nearest, least] = [cell, length];
  }
  return nearest;
}

function isSymmetric({ cells }: Grid): boolean {
  for (let cell = 0, opposite = cells.length - 1; cell < opposite; cell++, opposite--) {
    if (cells[cell] !== cells[opposite]) return false;
  }
  return true;
}

function createMapCache(setup: Setup): RouteCache {
  const cache: RouteCache = new RouteCache((cell) => {
    const { grid } = setup;
    const goal = nearestFreeCell(grid, cell);
    // A duel's map is the same after a half turn, so one search serves both homes, and another both bonuses.
    const opposite = cache.find(grid.cells.length - 1 - goal);
    return opposite && isSymmetric(grid) ? opposite.turned() : Routes.to(grid, goal);
  });
  return cache;
}

/** Each rollout makes its bots anew on the same map, and must not pay for their routes again. */
const mapCaches = new WeakMap<Setup, RouteCache>();

/** A cache in front of the map's own, as hundreds of matches on one map would push each other's goals out of that. */
export function createRouteCache(setup: Setup): RouteCache {
  const shared = mapCaches.get(setup) ?? createMapCache(setup);
  mapCaches.set(setup, shared);
  return new RouteCache((cell) => shared.to(cell));
}
