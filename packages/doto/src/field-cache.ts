import { distance, distanceField, type Grid } from "@agon/core";
import type { Setup } from "./engine/setup.ts";

export const WALKING = { diagonal: true };
/** Each takes 8 bytes a cell. */
const GOALS_KEPT = 12;

/** The distance fields to the cells that were last asked for. */
export class FieldCache {
  private readonly fields = new Map<number, { field: Float64Array; lastUse: number }>();
  private uses = 0;

  constructor(private readonly compute: (cell: number) => Float64Array) {}

  to(cell: number): Float64Array {
    let cached = this.fields.get(cell);
    if (!cached) {
      if (this.fields.size >= GOALS_KEPT) {
        const [stalest] = [...this.fields].reduce((a, b) => (b[1].lastUse < a[1].lastUse ? b : a));
        this.fields.delete(stalest);
      }
      cached = { field: this.compute(cell), lastUse: 0 };
      this.fields.set(cell, cached);
    }
    cached.lastUse = ++this.uses;
    return cached.field;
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

/** Each rollout makes its bots anew on the same map, and must not pay for their fields again. */
const sharedCaches = new WeakMap<Setup, FieldCache>();

/** A cache in front of the map's own, as hundreds of matches on one map would push each other's goals out of that. */
export function createFieldCache(setup: Setup): FieldCache {
  const shared =
    sharedCaches.get(setup) ??
    new FieldCache((cell) => distanceField(setup.grid, [nearestFreeCell(setup.grid, cell)], WALKING));
  sharedCaches.set(setup, shared);
  return new FieldCache((cell) => shared.to(cell));
}
