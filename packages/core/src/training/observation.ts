// The forms in which a network may want an observation. Each is made from the plain one that a game's codec writes.
import { InputError, preview, withErrorContext } from "../input/error.ts";
import { integerIn, validate } from "../input/schema.ts";
import { createTensors, maskSize } from "./tensors.ts";
import type { Codec, Extras, TensorLayout, Tensors } from "./types.ts";
import { WindowCutter } from "./window.ts";

const MAX_WINDOW = 127;
const MAX_BYTE = 255;
/** Of one seat's observations. A longer array could not be written to a pipe in one call. */
const MAX_BYTES = 2000 * 2 ** 20;

export interface ObservationOptions {
  /** Gives the grid as one plane of 0 and 1 for each code. */
  readonly planes?: boolean;
  /** An odd number. In place of the whole grid, gives a square of this side around each of the seat's own pieces. */
  readonly window?: number;
  /** Whether the mask is a part of the observation. Default: only in a game where an illegal action loses. */
  readonly masks?: boolean;
  /** Adds features of the board after each legal placement, in a game that has them. */
  readonly placements?: boolean;
  /** Appends features that the engine works out, such as routes and the times of blasts, in a game that has them. */
  readonly extras?: boolean;
  /** Joins all the parts into one array of fractions. */
  readonly flat?: boolean;
}

export interface ObservationLayout extends TensorLayout {
  /** Rows and columns, after a number of channels if there are planes or several windows. */
  readonly gridShape: readonly number[];
  readonly hasPlanes: boolean;
  /** The name of each feature of a placement. Empty unless they were asked for. */
  readonly placements: readonly string[];
  /** 0 unless the observation is flat. */
  readonly flatSize: number;
}

/** If `flat` is in use, all the other arrays are empty. */
export interface Observations extends Tensors {
  /** By match, then by action, then by feature. */
  readonly placements: Uint8Array;
  /** The grid, the features, the mask and the placements. Each byte is divided by the highest value it can have. */
  readonly flat: Float32Array;
}

function partSizes({ gridShape, features, choices, hasMask, placements }: ObservationLayout): number[] {
  const cells = gridShape.reduce((product, length) => product * length);
  return [cells, features.length, hasMask ? maskSize(choices) : 0, choices[0] * placements.length];
}

export function createObservations(layout: ObservationLayout, rows = 1): Observations {
  const [grid, features, mask, placements] = partSizes(layout).map((size) => (layout.flatSize > 0 ? 0 : rows * size));
  const bytes = grid + mask + placements + Float32Array.BYTES_PER_ELEMENT * (features + rows * layout.flatSize);
  if (bytes > MAX_BYTES) {
    const [needed, allowed] = [bytes, MAX_BYTES].map((count) => Math.ceil(count / 2 ** 20));
    throw new InputError(`${rows} observations of this form take ${needed} MB, and the limit is ${allowed} MB`);
  }
  return {
    grid: new Uint8Array(grid),
    features: new Float32Array(features),
    mask: new Uint8Array(mask),
    placements: new Uint8Array(placements),
    flat: new Float32Array(rows * layout.flatSize),
  };
}

function checkOptions(
  game: string,
  codec: Codec,
  { window, planes, masks, placements, extras, flat }: ObservationOptions,
): void {
  for (const [name, value] of Object.entries({ planes, masks, placements, extras, flat })) {
    if (value !== undefined && typeof value !== "boolean") {
      throw new InputError(`${name}: must be true or false, not ${preview(value)}`);
    }
  }
  if (placements && !codec.placements) throw new InputError(`placements: ${game} has none`);
  if (extras && !codec.extras) throw new InputError(`extras: ${game} has none`);
  if (window === undefined) return;
  withErrorContext("window", () => validate(integerIn(1, MAX_WINDOW), window));
  if (window % 2 === 0) throw new InputError(`window: must be odd, so that it has a centre, not ${window}`);
  if (!codec.centres) throw new InputError(`window: in ${game} a seat has no place on the grid to centre it on`);
}

function layoutOf({ layout, centres, placements, extras }: Codec, options: ObservationOptions): ObservationLayout {
  const { window, planes = false, masks = layout.hasMask } = options;
  const grid = window ? { ...layout.grid, rows: window, columns: window } : layout.grid;
  const channels = (window && centres ? centres.count : 1) * (planes ? grid.codes : 1);
  const inParts = {
    ...layout,
    grid,
    features: options.extras && extras ? [...layout.features, ...extras.names] : layout.features,
    hasMask: masks,
    gridShape: channels > 1 ? [channels, grid.rows, grid.columns] : [grid.rows, grid.columns],
    hasPlanes: planes,
    placements: options.placements && placements ? placements.names : [],
    flatSize: 0,
  };
  return options.flat ? { ...inParts, flatSize: partSizes(inParts).reduce((sum, size) => sum + size) } : inParts;
}

/** Writes one seat's observations in the form that was asked for, and allocates nothing. */
export class ObservationEncoder {
  readonly layout: ObservationLayout;
  readonly maskSize: number;
  private readonly isPlain: boolean;
  /** One row, as the codec writes it, with any extras after its features. */
  private readonly plain: Tensors;
  private readonly windows: WindowCutter | undefined;
  private readonly extras: Extras | undefined;
  private readonly gridSize: number;
  // One row of each, on its way into a flat observation.
  private readonly mask: Uint8Array;
  private readonly placements: Uint8Array;

  constructor(
    game: string,
    readonly codec: Codec,
    options: ObservationOptions,
  ) {
    checkOptions(game, codec, options);
    const { window, planes, placements, extras, flat } = options;
    this.layout = layoutOf(codec, options);
    this.maskSize = maskSize(this.layout.choices);
    this.isPlain = !(window || planes || placements || extras || flat) && this.layout.hasMask === codec.layout.hasMask;
    this.plain = createTensors({ ...codec.layout, features: this.layout.features });
    if (extras) this.extras = codec.extras;
    if (window && codec.centres) this.windows = new WindowCutter(codec.layout.grid, codec.centres, window);
    const [gridSize, , maskFlags, placementSize] = partSizes(this.layout);
    this.gridSize = gridSize;
    this.mask = new Uint8Array(maskFlags);
    this.placements = new Uint8Array(placementSize);
  }

  encode(state: unknown, into: Observations, row: number): void {
    if (this.isPlain) {
      this.codec.encode(state, into, row);
      return;
    }
    this.codec.encode(state, this.plain, 0);
    this.extras?.write(state, this.plain.features, this.codec.layout.features.length);
    const cells = this.windows ? this.windows.cut(state, this.plain.grid) : this.plain.grid;
    if (this.layout.flatSize > 0) this.writeFlat(state, cells, into.flat, row * this.layout.flatSize);
    else this.writeParts(state, cells, into, row);
  }

  /** Also writes the same row of `masks`, whether or not the observation has a mask. */
  encodeWithMask(state: unknown, into: Observations, masks: Uint8Array, row: number): void {
    const at = row * this.maskSize;
    this.encode(state, into, row);
    if (this.isPlain && this.layout.hasMask) masks.set(into.mask.subarray(at, at + this.maskSize), at);
    else this.writeMaskAfterEncoding(state, masks, at);
  }

  /** Whether or not the observation has one. */
  writeMask(state: unknown, flags: Uint8Array, at: number): void {
    if (this.codec.layout.hasMask) this.codec.encode(state, this.plain, 0);
    this.writeMaskAfterEncoding(state, flags, at);
  }

  private writeMaskAfterEncoding(state: unknown, flags: Uint8Array, at: number): void {
    const { codec } = this;
    if (codec.layout.hasMask) flags.set(this.plain.mask, at);
    else if (codec.writeMask) codec.writeMask(state, flags, at);
    else flags.fill(1, at, at + this.maskSize);
  }

  private writeParts(state: unknown, cells: Uint8Array, into: Observations, row: number): void {
    const { hasPlanes, hasMask, features } = this.layout;
    const placementSize = this.placements.length;
    if (hasPlanes) this.writePlanes(cells, into.grid, row * this.gridSize);
    else into.grid.set(cells, row * this.gridSize);
    into.features.set(this.plain.features, row * features.length);
    if (hasMask) this.writeMaskAfterEncoding(state, into.mask, row * this.maskSize);
    if (placementSize > 0) this.codec.placements?.write(state, into.placements, row * placementSize);
  }

  private writeFlat(state: unknown, cells: Uint8Array, flat: Float32Array, start: number): void {
    const { layout, mask, placements } = this;
    if (layout.hasPlanes) this.writePlanes(cells, flat, start);
    else writeFractions(cells, Math.max(1, layout.grid.codes - 1), flat, start);
    flat.set(this.plain.features, start + this.gridSize);
    const maskStart = start + this.gridSize + layout.features.length;
    if (mask.length > 0) {
      this.writeMaskAfterEncoding(state, mask, 0);
      flat.set(mask, maskStart);
    }
    if (placements.length > 0) {
      this.codec.placements?.write(state, placements, 0);
      writeFractions(placements, MAX_BYTE, flat, maskStart + mask.length);
    }
  }

  /** Each window has all its planes together. */
  private writePlanes(cells: Uint8Array, into: Uint8Array | Float32Array, start: number): void {
    const { rows, columns, codes } = this.layout.grid;
    const area = rows * columns;
    into.fill(0, start, start + this.gridSize);
    for (let from = 0, to = start; from < cells.length; from += area, to += codes * area) {
      for (let cell = 0; cell < area; cell++) into[to + cells[from + cell] * area + cell] = 1;
    }
  }
}

function writeFractions(bytes: Uint8Array, highest: number, into: Float32Array, start: number): void {
  for (let index = 0; index < bytes.length; index++) into[start + index] = bytes[index] / highest;
}
