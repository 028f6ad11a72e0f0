// Dijkstra's search from one cell. Its lengths are exactly those of core's `distanceField`, but it gives the best steps
// and keeps its memory, as a batch of matches would hold a gigabyte of fields. It has a closed border, so a
// place in it is `(y + 1) * stride + x + 1`.
import type { Grid } from "@agon/core";

const { SQRT2 } = Math;
// The four straight steps, then the four diagonal ones. Diagonal step n lies between the straight n and n + 1.
export const STEP_X = Int32Array.of(1, 0, -1, 0, 1, -1, -1, 1);
export const STEP_Y = Int32Array.of(0, 1, 0, -1, 1, 1, -1, -1);
export const STEP_LENGTH = Float64Array.from(STEP_X, (_, step) => (step < 4 ? 1 : SQRT2));

/** In place of a length. Every comparison with it is false. */
const WALL = Number.NaN;
/** A band holds the places whose length has one whole part. Three would do, but a remainder by four is quicker. */
const BANDS = 4;

class RouteSearch {
  private readonly stride: number;
  private readonly offsets: Int32Array;
  private readonly lengths: Float64Array;
  /** By place, a bit for each step that begins a shortest walk. */
  private readonly steps: Uint8Array;
  /** The nth place of a band is at `n * BANDS + band`. */
  private readonly waiting: Int32Array;
  private readonly counts = new Int32Array(BANDS);

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.stride = width + 2;
    const places = this.stride * (height + 2);
    this.offsets = STEP_X.map((dx, step) => dx + STEP_Y[step] * this.stride);
    this.lengths = new Float64Array(places).fill(WALL);
    this.steps = new Uint8Array(places);
    this.waiting = new Int32Array(BANDS * places);
  }

  run({ cells }: Grid, goal: number): void {
    const { lengths, counts } = this;
    for (let cell = 0; cell < cells.length; ) {
      for (let place = this.placeOf(cell), end = cell + this.width; cell < end; cell++, place++) {
        lengths[place] = cells[cell] === 0 ? Infinity : WALL;
      }
    }
    this.steps.fill(0);
    this.waiting[0] = this.placeOf(goal);
    lengths[this.waiting[0]] = 0;
    counts[0] = 1;
    // No step is shorter than 1, so the places of one band cannot improve each other, and no heap is needed.
    for (let whole = 0; counts.some((count) => count > 0); whole++) this.spreadBand(whole);
  }

  /** Without the border. */
  bestSteps(): Uint8Array {
    const { width, height } = this;
    const steps = new Uint8Array(width * height);
    for (let cell = 0; cell < steps.length; cell += width) {
      steps.set(this.steps.subarray(this.placeOf(cell), this.placeOf(cell) + width), cell);
    }
    return steps;
  }

  private placeOf(cell: number): number {
    return cell + 2 * Math.floor(cell / this.width) + this.stride + 1;
  }

  /** It has few branches, as none could be predicted. */
  private spreadBand(whole: number): void {
    const { lengths, waiting, counts, offsets } = this;
    const band = whole & (BANDS - 1);
    const end = counts[band] * BANDS;
    for (let at = band; at < end; at += BANDS) {
      const place = waiting[at];
      const soFar = lengths[place];
      // It has since been found to belong to an earlier band.
      if (soFar < whole) continue;
      for (let left = this.settle(place); left !== 0; left &= left - 1) {
        const step = 31 - Math.clz32(left & -left);
        const next = place + offsets[step];
        const length = soFar + STEP_LENGTH[step];
        const known = lengths[next];
        const later = length & (BANDS - 1);
        // It is counted only if it is not in that band already.
        waiting[counts[later] * BANDS + later] = next;
        counts[later] += Number(known >= (length | 0) + 1);
        lengths[next] = length;
      }
    }
    counts[band] = 0;
  }

  /** Notes the best steps from a place whose length is final, and gives those that shorten a neighbour's walk. */
  private settle(place: number): number {
    const { lengths, stride } = this;
    const here = lengths[place];
    const e = lengths[place + 1];
    const s = lengths[place + stride];
    const w = lengths[place - 1];
    const n = lengths[place - stride];
    const se = lengths[place + stride + 1];
    const sw = lengths[place + stride - 1];
    const nw = lengths[place - stride - 1];
    const ne = lengths[place - stride + 1];
    const free = stepBits(e >= 0, s >= 0, w >= 0, n >= 0);
    const uncut = free & ((free >> 1) | (free << 3));
    const bestDiagonals = stepBits(se + SQRT2 <= here, sw + SQRT2 <= here, nw + SQRT2 <= here, ne + SQRT2 <= here);
    this.steps[place] =
      stepBits(e + 1 <= here, s + 1 <= here, w + 1 <= here, n + 1 <= here) | ((bestDiagonals & uncut) << 4);
    const straight = here + 1;
    const diagonal = here + SQRT2;
    const diagonals = stepBits(diagonal < se, diagonal < sw, diagonal < nw, diagonal < ne);
    return stepBits(straight < e, straight < s, straight < w, straight < n) | ((diagonals & uncut) << 4);
  }
}

/** A bit for each step, from the flags of the steps in their order. */
const stepBits = (first: boolean, second: boolean, third: boolean, fourth: boolean): number =>
  +first | (+second << 1) | (+third << 2) | (+fourth << 3);

let search = new RouteSearch(0, 0);

/** For each cell, a bit for each step that begins a shortest walk to the goal. */
export function bestStepsTo(grid: Grid, goal: number): Uint8Array {
  if (search.width !== grid.width || search.height !== grid.height) search = new RouteSearch(grid.width, grid.height);
  search.run(grid, goal);
  return search.bestSteps();
}
