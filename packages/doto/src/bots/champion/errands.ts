import type { Vector } from "@agon/core";
import { gap, vectorAt } from "../points.ts";
import { type Front, meet } from "./fronts.ts";
import type { Roles } from "./roles.ts";
import type { Fighter, Scene } from "./scene.ts";
import { FOOTWORK } from "./weights.ts";

/** How far a hero may roam from its post to fight, in blast radii. */
const LEASH = 3;

/** Where a hero should go. Within `slack` of the goal it is free to fight, and beyond that each step costs `pull`. */
export interface Errand {
  readonly goal: Vector;
  readonly slack: number;
  readonly pull: number;
}

function holdBonus(scene: Scene, hero: Fighter, { track: [goal], index }: Front, leash: number): Errand {
  const { rules, speed } = scene;
  const spare = scene.framesUntilBonus(index) * speed;
  if (spare > 2 * leash) return { goal, slack: leash, pull: FOOTWORK.pull };
  // A foe on the very spot cannot be outbid if ties are its own, and has to be shot from outside the blind range.
  const isOutbid = scene.foes.some((foe) => gap(foe, goal) < speed / 10 && !scene.winsTiesWith(foe.faction));
  const slack = isOutbid ? rules.fireball_velocity + speed : spare / 2;
  return { goal, slack, pull: gap(hero, goal) < 2 * leash ? FOOTWORK.bonusPull : FOOTWORK.pull };
}

export function errandOf(scene: Scene, roles: Roles, hero: Fighter): Errand {
  const { rules, briefing, friends } = scene;
  const home = vectorAt(briefing.map.target_places[hero.faction]);
  if (hero.isCarrier) return { goal: home, slack: 0, pull: FOOTWORK.carrierPull };
  const leash = LEASH * rules.splash_radius;
  const front = roles.postOf(hero);
  if (!front) return { goal: scene.foes[0] ?? hero, slack: leash, pull: FOOTWORK.pull };

  const { place: goal } = meet(scene, hero, front);
  const isFirst = friends.every(
    (friend) =>
      roles.postOf(friend) !== front || (gap(hero, goal) - gap(friend, goal) || hero.number - friend.number) <= 0,
  );
  if (isFirst && front.kind === "bonus") return holdBonus(scene, hero, front, leash);
  const isFetching = isFirst && !front.carrier && (front.kind === "raid" || front.kind === "relay");
  return { goal, slack: isFetching ? 0 : leash, pull: isFetching ? FOOTWORK.carrierPull : FOOTWORK.pull };
}
