import type { Vector } from "@agon/core";
import type { Survey } from "./atlas.ts";
import { HEADINGS } from "./courses.ts";
import type { Scene } from "./scene.ts";

/** The places along the way at which a flash is tried, which span the walk between two flashes. */
const TAKE_OFFS = 8;

/** The most walking that a flash from there saves. */
function savingFrom({ atlas, rules }: Scene, survey: Survey, from: Vector): number {
  let shortest = Infinity;
  for (const heading of HEADINGS) {
    const to = { x: from.x + heading.x * rules.flash_distance, y: from.y + heading.y * rules.flash_distance };
    if (atlas.isFree(to.x, to.y)) shortest = Math.min(shortest, atlas.walkLength(survey, to));
  }
  return atlas.walkLength(survey, from) - shortest;
}

/** Whether a hero on its way should keep its flash for a wall further on. */
export function isShortcutAhead(scene: Scene, survey: Survey, hero: Vector): boolean {
  const { atlas, rules, speed } = scene;
  const spacing = (rules.human_flash_interval * speed) / TAKE_OFFS;
  // Waiting puts off all later flashes too, so a whole interval's wait costs one plain flash.
  const delayCost = rules.flash_distance / TAKE_OFFS;
  const [now, ...later] = atlas
    .milestones(survey, hero, spacing, TAKE_OFFS)
    .map((place, index) => savingFrom(scene, survey, place) - index * delayCost);
  return spacing > 0 && later.some((saving) => saving > now);
}
