import { InputError } from "@agon/core";
import { english } from "../locales/english.ts";
import type { Point } from "../maps/format.ts";
import type { DotoAction, PackedAction } from "../types.ts";

/** Three points and a flag. */
export const NUMBERS_PER_HERO = 7;

/** The same orders as one array of numbers, which `step` reads faster. */
export function packAction({ move, shoot, meteor, flash }: DotoAction): PackedAction {
  const heroCount = move.length;
  if (shoot.length !== heroCount || meteor.length !== heroCount || flash.length !== heroCount) {
    throw new InputError(english("action.unevenLists"));
  }
  const packed = new Float64Array(NUMBERS_PER_HERO * heroCount);
  let at = 0;
  for (const points of [move, shoot, meteor]) {
    for (const point of points) {
      packed[at++] = point[0];
      packed[at++] = point[1];
    }
  }
  for (const flag of flash) packed[at++] = Number(flag);
  return packed;
}

/** It checks no entry, so a wrong one is as wrong in the result. */
export function unpackAction(packed: ArrayLike<number>): DotoAction {
  const length = packed.length / NUMBERS_PER_HERO;
  const pointAt = (index: number): Point => [packed[2 * index], packed[2 * index + 1]];
  const action: DotoAction = { move: [], shoot: [], meteor: [], flash: [] };
  for (let hero = 0; hero < length; hero++) {
    action.move.push(pointAt(hero));
    action.shoot.push(pointAt(length + hero));
    action.meteor.push(pointAt(2 * length + hero));
    action.flash.push(packed[6 * length + hero] as 0 | 1);
  }
  return action;
}

/** With its flashes as `noOrders` spells them. */
export function unpackWithBooleans(packed: ArrayLike<number>): DotoAction {
  const action = unpackAction(packed);
  return { ...action, flash: action.flash.map(Boolean) };
}

/** JSON has no NaN, and makes it null. */
const isScalar = (entry: unknown): boolean => entry === null || typeof entry !== "object";

/** A bot may answer with a packed action, which JSON makes a flat list. A replay always stores the four lists. */
export function normaliseAction(_seat: number, answer: unknown): unknown {
  const isFlat = answer instanceof Float64Array || (Array.isArray(answer) && answer.every(isScalar));
  return isFlat && answer.length > 0 && answer.length % NUMBERS_PER_HERO === 0 ? unpackAction(answer) : answer;
}
