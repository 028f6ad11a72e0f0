import type { Point } from "./maps/format.ts";
import type { DotoAction, DotoObservation, Hero } from "./types.ts";

/** An action that orders nothing, for a bot to fill in. */
export function noOrders(heroCount: number): DotoAction {
  const action: DotoAction = { move: [], shoot: [], meteor: [], flash: [] };
  const nowhere = (): Point => [-1, -1];
  for (let hero = 0; hero < heroCount; hero++) {
    action.move.push(nowhere());
    action.shoot.push(nowhere());
    action.meteor.push(nowhere());
    action.flash.push(false);
  }
  return action;
}

/** A faction's heroes, dead ones too, in the order of an action's lists. By default they are the observer's own. */
export function heroesOf(observation: DotoObservation, faction = observation.faction): Hero[] {
  return observation.humans.filter((hero) => hero.faction === faction);
}
