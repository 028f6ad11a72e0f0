import { InputError, Random, type Vector } from "@agon/core";
import { TOLERANCE } from "../engine/constants.ts";
import { english } from "../locales/english.ts";
import type { DotoRules } from "../rules.ts";
import { layOutDuel } from "./duel.ts";
import { cellsAlong, type DotoMap, type GridMap, type Point, placesOf, wallsOfGrid } from "./format.ts";
import type { Layout, MapRequirements } from "./layout.ts";
import { layOutRing } from "./ring.ts";
import { gridWith } from "./walls.ts";

const MIN_CELLS = 100;
const ATTEMPTS = 60;

function requirementsFor(rules: DotoRules): MapRequirements {
  const [width, height] = (["width", "height"] as const).map((side) => {
    const cells = cellsAlong(rules[side], rules.room_size);
    if (cells >= MIN_CELLS) return cells;
    throw new InputError(
      english("map.tooFewCells", { side, least: MIN_CELLS, size: rules[side], roomSize: rules.room_size, cells }),
    );
  });
  const inCells = (radius: number): number => (radius + TOLERANCE) / rules.room_size;
  return {
    width,
    height,
    factions: rules.faction_number,
    targetRadius: inCells(rules.target_radius),
    ballRadius: inCells(rules.ball_radius),
    bonusRadius: inCells(rules.bonus_radius),
  };
}

function mapOf(layout: Layout, requirements: MapRequirements, rules: DotoRules): GridMap {
  const centre = ({ x, y }: Vector): Point => [(x + 0.5) * rules.room_size, (y + 0.5) * rules.room_size];
  const places = placesOf({
    ...rules,
    birth_places: layout.births.map((cell) => new Array<Point>(rules.human_number).fill(centre(cell))),
    ball_places: layout.targets.map(centre),
    target_places: layout.targets.map(centre),
    bonus_places: layout.bonuses.map(centre),
  });
  return { ...places, walls: gridWith(requirements, layout.walls) };
}

/** A connected and fair map. The same rules and seed give the same one in every engine. */
export function generateMap(rules: DotoRules, seed: number): DotoMap {
  const map = generateGridMap(rules, seed);
  return { ...map, walls: wallsOfGrid(map.walls) };
}

export function generateGridMap(rules: DotoRules, seed: number): GridMap {
  const requirements = requirementsFor(rules);
  const random = Random.fromSeed(seed, "doto/map");
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const layout = requirements.factions === 2 ? layOutDuel(requirements, random) : layOutRing(requirements, random);
    if (layout) return mapOf(layout, requirements, rules);
  }
  const radii = ["target_radius", "ball_radius", "bonus_radius"] as const;
  const largest = radii.reduce((a, b) => (rules[b] > rules[a] ? b : a));
  throw new InputError(
    english("map.noRoom", {
      rule: largest,
      value: rules[largest],
      width: rules.width,
      height: rules.height,
      factions: rules.faction_number,
    }),
  );
}
