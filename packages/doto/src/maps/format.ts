import { type Grid, InputError } from "@agon/core";
import { preview } from "@agon/core/input";
import { z } from "zod";
import { english } from "../locales/english.ts";
import { mapRulesShape } from "../rules.ts";

const MAX_BONUS_PLACES = 1000;

const notAPoint = { error: ({ input }: { input?: unknown }) => english("map.point", { input: preview(input) }) };
export const pointSchema = z.tuple([z.number(), z.number()], notAPoint);
export type Point = z.infer<typeof pointSchema>;

/** The contest's `Maps/<id>.json`. `checkMap` does the rest, as a schema would take seconds over millions of cells. */
export const mapSchema = z.object({
  ...mapRulesShape,
  birth_places: z.array(z.array(pointSchema)),
  ball_places: z.array(pointSchema),
  target_places: z.array(pointSchema),
  bonus_places: z.array(pointSchema).max(MAX_BONUS_PLACES, english("map.tooManyPlaces", { max: MAX_BONUS_PLACES })),
  walls: z
    .custom<number[][]>(Array.isArray, english("map.columns"))
    .meta({ type: "array", items: { type: "array", items: { type: "integer" } } }),
});
export type DotoMap = z.infer<typeof mapSchema>;

export const cellsAlong = (length: number, roomSize: number): number => Math.ceil(length / roomSize);

function checkLength(field: string, list: unknown, length: number, what: string): void {
  if (Array.isArray(list) && list.length === length) return;
  const found = Array.isArray(list) ? list.length : preview(list);
  throw new InputError(english("map.listLength", { field, length, what, found }));
}

function checkWalls({ walls, width, height }: DotoMap, roomSize: number, field: string): void {
  checkLength(field, walls, cellsAlong(width, roomSize), english("map.what.columns", { width, roomSize }));
  const cells = english("map.what.cells", { height, roomSize });
  for (const [x, column] of walls.entries()) {
    checkLength(`${field}[${x}]`, column, cellsAlong(height, roomSize), cells);
    const y = column.findIndex((cell) => cell !== 0 && cell !== 1);
    if (y >= 0) throw new InputError(english("map.cell", { field, x, y, cell: preview(column[y]) }));
  }
}

/** Throws an `InputError` unless the map's parts fit each other. `prefix` goes before the name of the field. */
export function checkMap(map: DotoMap, roomSize: number, prefix = ""): void {
  checkWalls(map, roomSize, `${prefix}walls`);
  for (const key of ["birth_places", "ball_places", "target_places"] as const) {
    checkLength(prefix + key, map[key], map.faction_number, english("map.what.entries"));
  }
  for (const [faction, places] of map.birth_places.entries()) {
    const field = `${prefix}birth_places[${faction}]`;
    checkLength(field, places, map.human_number, english("map.what.points"));
    for (const [index, [x, y]] of places.entries()) {
      const isOnMap = x >= 0 && y >= 0 && x < map.width && y < map.height;
      if (isOnMap && map.walls[Math.floor(x / roomSize)][Math.floor(y / roomSize)] === 0) continue;
      throw new InputError(
        english("map.misplaced", {
          field,
          index,
          x,
          y,
          where: isOnMap ? english("map.inWall") : english("map.offMap"),
        }),
      );
    }
  }
}

/** A map on its way from the generator to a match. Lists of its walls would take as long to make as all the rest. */
export type GridMap = Omit<DotoMap, "walls"> & { readonly walls: Grid };

export function wallsOfGrid({ width, height, cells }: Grid): number[][] {
  return Array.from({ length: width }, (_, x) => {
    const column = new Array<number>(height);
    for (let y = 0; y < height; y++) column[y] = cells[x + y * width];
    return column;
  });
}

/** `+ 0` turns a -0 into the 0 that JSON would make of it. */
const copyPoints = (points: readonly Point[]): Point[] => points.map(([x, y]) => [x + 0, y + 0]);

/** A copy of a map but for its walls. */
export function placesOf(map: Omit<DotoMap, "walls">): Omit<DotoMap, "walls"> {
  const { width, height, faction_number, human_number, time_of_game } = map;
  return {
    width,
    height,
    faction_number,
    human_number,
    time_of_game,
    birth_places: map.birth_places.map(copyPoints),
    ball_places: copyPoints(map.ball_places),
    target_places: copyPoints(map.target_places),
    bonus_places: copyPoints(map.bonus_places),
  };
}
