import { MAX_FACTIONS, MAX_HEROES_PER_FACTION } from "../rules.ts";
import type { Setup } from "./setup.ts";

const MAX_HEROES = MAX_FACTIONS * MAX_HEROES_PER_FACTION;

/** The orders of the frame under way, by hero. They are read anew in each step, so all matches share the memory. */
export const orders = {
  /** 1 for a hero whose faction gave a well-formed action. The other columns mean nothing where this is 0. */
  given: new Uint8Array(MAX_HEROES),
  flash: new Uint8Array(MAX_HEROES),
  // x at twice the hero's number, and y after it.
  move: new Float64Array(2 * MAX_HEROES),
  shoot: new Float64Array(2 * MAX_HEROES),
  meteor: new Float64Array(2 * MAX_HEROES),
};

export const isPoint = (point: unknown): point is [number, number] =>
  Array.isArray(point) && point.length === 2 && Number.isFinite(point[0]) && Number.isFinite(point[1]);

export const isFlag = (flag: unknown): boolean => flag === false || flag === true || flag === 0 || flag === 1;

function readPoints(list: unknown, into: Float64Array, faction: number, setup: Setup): boolean {
  if (!Array.isArray(list) || list.length !== setup.rules.human_number) return false;
  for (let index = 0, hero = faction; index < list.length; index++, hero += setup.factionCount) {
    const point: unknown = list[index];
    if (!isPoint(point)) return false;
    // `+ 0` turns a -0 into the 0 that JSON would make of it.
    into[2 * hero] = point[0] + 0;
    into[2 * hero + 1] = point[1] + 0;
  }
  return true;
}

function readFlashes(list: unknown, faction: number, setup: Setup): boolean {
  if (!Array.isArray(list) || list.length !== setup.rules.human_number) return false;
  for (let index = 0, hero = faction; index < list.length; index++, hero += setup.factionCount) {
    if (!isFlag(list[index])) return false;
    orders.flash[hero] = list[index] ? 1 : 0;
  }
  return true;
}

function readLists(action: Record<string, unknown>, faction: number, setup: Setup): boolean {
  return (
    readPoints(action.move, orders.move, faction, setup) &&
    readPoints(action.shoot, orders.shoot, faction, setup) &&
    readPoints(action.meteor, orders.meteor, faction, setup) &&
    readFlashes(action.flash, faction, setup)
  );
}

/** Puts a faction's action into `orders`, and says whether it was well-formed. */
export function readOrders(action: unknown, faction: number, setup: Setup): boolean {
  const isWellFormed =
    typeof action === "object" && action !== null && readLists(action as Record<string, unknown>, faction, setup);
  for (let hero = faction; hero < setup.heroCount; hero += setup.factionCount) {
    orders.given[hero] = isWellFormed ? 1 : 0;
  }
  return isWellFormed;
}
