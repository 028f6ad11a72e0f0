import type { Vector } from "@agon/core";
import type { Point } from "../../index.ts";
import { gap, orderAt, vectorAt } from "../points.ts";
import type { Fighter, Scene } from "./scene.ts";

/** Meteors that land within this many frames of each other make one trap. */
const TRAP_FRAMES = 10;
/** Where the meteors of a trap go, in blast radii to the side of the foe's way. */
const TRAP_SPOTS = [0, 1.7, -1.7];

/** Where a foe should be when a meteor that is cast now lands. */
function foresee({ atlas, rules, waysHome }: Scene, foe: Fighter): Vector {
  const { meteor_delay, human_velocity } = rules;
  const walk = meteor_delay * human_velocity;
  if (foe.isCarrier) return atlas.milestones(waysHome[foe.faction], foe, walk, 2).at(-1) ?? foe;
  const ahead = { x: foe.x + foe.velocity.x * meteor_delay, y: foe.y + foe.velocity.y * meteor_delay };
  return atlas.isInSight(foe, ahead) ? ahead : foe;
}

/** Places one frame's meteors where foes must go: on a carrier's way, on a bonus that is due, or ahead of anyone. */
export class Barrage {
  private readonly taken: Vector[];

  constructor(private readonly scene: Scene) {
    this.taken = scene.seen.meteors.filter(({ time }) => time >= scene.rules.meteor_delay - TRAP_FRAMES);
  }

  /** The hero's `meteor` order, if it has a use for one. Its move must be chosen. */
  aim(hero: Fighter): Point | undefined {
    const { rules, foes, friends } = this.scene;
    const { meteor_delay, meteor_distance, explode_radius, human_velocity } = rules;
    const reach = meteor_distance + meteor_delay * human_velocity;
    const victims = foes
      .filter((foe) => foe.inv_time <= meteor_delay && gap(hero, foe) <= reach)
      .sort((a, b) => Number(b.isCarrier) - Number(a.isCarrier) || gap(hero, a) - gap(hero, b));
    const shunned = rules.friendly_fire ? [...this.taken, ...friends] : this.taken;
    for (const foe of victims) {
      const spot = this.spotsFor(foe).find(
        (spot) =>
          gap(hero.next, spot) <= meteor_distance && shunned.every((place) => gap(place, spot) > explode_radius),
      );
      if (!spot) continue;
      this.taken.push(spot);
      return [spot.x, spot.y];
    }
    return undefined;
  }

  private spotsFor(foe: Fighter): Vector[] {
    const { scene } = this;
    const { rules } = scene;
    const bonuses = scene.briefing.map.bonus_places;
    const held = foe.isCarrier ? -1 : bonuses.findIndex((place) => gap(vectorAt(place), foe) <= 2 * rules.bonus_radius);
    if (held >= 0) {
      const [x, y] = bonuses[held];
      // The foe is off the spot for some frames before and after the impact, and all of those should count.
      const isDue = scene.framesUntilBonus(held) < rules.meteor_delay - TRAP_FRAMES / 2;
      return isDue ? [vectorAt(orderAt(x, y, rules))] : [];
    }
    const { x, y } = foresee(scene, foe);
    const way = gap(foe, { x, y });
    const side = way > 0 ? { x: (foe.y - y) / way, y: (x - foe.x) / way } : { x: 1, y: 0 };
    const offsets = TRAP_SPOTS.map((radii) => radii * rules.explode_radius);
    return offsets.map((offset) => vectorAt(orderAt(x + offset * side.x, y + offset * side.y, rules)));
  }
}
