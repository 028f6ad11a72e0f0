import type { Random, Vector } from "@agon/core";
import { clearingsAround, keepsDistances, type Layout, type Site } from "./layout.ts";
import { scatterWalls } from "./walls.ts";

/** Two factions in opposite corners, with a bonus towards each of the others. A half turn makes it fair. */
export function layOutDuel(site: Site, random: Random): Layout | null {
  const along = (side: number, from: number, to: number): number =>
    Math.floor(side * (from + random.fraction() * (to - from)));
  const pair = (x: number, y: number): Vector[] => [
    { x, y },
    { x: site.width - 1 - x, y: site.height - 1 - y },
  ];
  const places = {
    births: pair(along(site.width, 0.04, 0.12), along(site.height, 0.04, 0.12)),
    targets: pair(along(site.width, 0.17, 0.3), along(site.height, 0.17, 0.3)),
    bonuses: pair(along(site.width, 0.1, 0.35), along(site.height, 0.65, 0.9)),
  };
  if (!keepsDistances(places, site)) return null;
  const walls = scatterWalls(site, clearingsAround(places, site), random, { symmetric: true });
  return walls && { ...places, walls };
}
