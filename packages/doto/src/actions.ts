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

/** Makes an action order nothing again, in place. */
export function cancelOrders(action: DotoAction): DotoAction {
  const { move, shoot, meteor, flash } = action;
  for (let hero = 0; hero < move.length; hero++) {
    move[hero][0] = move[hero][1] = shoot[hero][0] = shoot[hero][1] = meteor[hero][0] = meteor[hero][1] = -1;
    flash[hero] = false;
  }
  return action;
}

/** A faction's heroes, dead ones too, in the order of an action's lists. By default they are the observer's own. */
export function heroesOf(observation: DotoObservation, faction = observation.faction): Hero[] {
  return observation.humans.filter((hero) => hero.faction === faction);
}
