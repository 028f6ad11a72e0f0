import type { Vector } from "@agon/core";
import { gap, vectorAt } from "../points.ts";
import { type Front, isDefence, meet } from "./fronts.ts";
import type { Roles } from "./roles.ts";
import type { Fighter, Scene } from "./scene.ts";
import { FOOTWORK, LEASH } from "./weights.ts";

/** Where a hero should go. From `near` to `far` of the goal it is free to fight, and each step outside costs `pull`. */
export interface Errand {
  readonly goal: Vector;
  readonly near: number;
  readonly far: number;
  readonly pull: number;
}

const reach = (goal: Vector, far: number, pull: number): Errand => ({ goal, near: 0, far, pull });

/** A bonus goes to the nearest hero, so its holder is on the very spot whenever one may appear. */
function holdBonus(scene: Scene, hero: Fighter, { track: [goal], index }: Front, hasHelp: boolean): Errand {
  const { rules, speed, foes } = scene;
  const leash = LEASH.usual * rules.splash_radius;
  const spare = scene.framesUntilBonus(index) * speed;
  if (spare > 2 * leash) return reach(goal, leash, FOOTWORK.pull);
  if (gap(hero, goal) > 2 * leash) return reach(goal, 0, FOOTWORK.prizePull);
  // A foe on the spot that wins ties has to be shot, which cannot be done from on top of it.
  const isOutbid = foes.some((foe) => gap(foe, goal) < speed / 2 && !scene.winsTiesWith(foe.faction));
  if (isOutbid && !hasHelp) {
    const blindRange = rules.fireball_velocity;
    return { goal, near: blindRange, far: blindRange + 2 * speed, pull: FOOTWORK.bonusPull };
  }
  const isContested = foes.some((foe) => gap(foe, goal) < rules.bonus_radius + speed);
  return reach(goal, spare / 2, isContested ? FOOTWORK.bonusPull : FOOTWORK.prizePull);
}

export function errandOf(scene: Scene, roles: Roles, hero: Fighter): Errand {
  const { rules, briefing, friends } = scene;
  if (hero.isCarrier) return reach(vectorAt(briefing.map.target_places[hero.faction]), 0, FOOTWORK.prizePull);
  const leash = LEASH.usual * rules.splash_radius;
  const front = roles.postOf(hero);
  if (!front) return reach(scene.foes[0] ?? hero, leash, FOOTWORK.pull);

  const { place: goal } = meet(scene, hero, front);
  const mates = friends.filter((friend) => friend !== hero && roles.postOf(friend) === front);
  const isFirst = mates.every((mate) => (gap(hero, goal) - gap(mate, goal) || hero.number - mate.number) < 0);
  if (isFirst && front.kind === "bonus") {
    const hasHelp = mates.some((mate) => gap(mate, goal) < 2 * leash);
    return holdBonus(scene, hero, front, hasHelp);
  }
  const isFetching = isFirst && !front.carrier && (front.kind === "raid" || front.kind === "relay");
  if (isFetching) return reach(goal, 0, FOOTWORK.prizePull);
  return reach(goal, isDefence(front) ? LEASH.defending * rules.splash_radius : leash, FOOTWORK.pull);
}
