// Each number is masked by itself, so a choice is 0 only if it does nothing whatever the hero's other numbers are.
import { ALIVE, NOBODY } from "../engine/constants.ts";
import { isFlashReady } from "../engine/obstacles.ts";
import { type Points, Reach } from "../engine/points.ts";
import type { DotoState } from "../engine/state.ts";
import { type ActionDecoder, AT_NEAREST_ENEMY, HERO_CHOICES, Length, nearestEnemy, Part } from "./actions.ts";

/** By `Part`, where its flags begin among a hero's. The last entry is their count. */
const STARTS = HERO_CHOICES.reduce((starts, count, part) => starts.concat(starts[part] + count), [0]);

const spot: Points = new Float64Array(2);

function canLand(decoder: ActionDecoder, state: DotoState, hero: number, direction: number, length: Length): boolean {
  decoder.point(state, hero, direction, length, spot, 0);
  return state.setup.walls.isFree(spot, 0);
}

/** A hero casts from where it stands after its move. */
function mayReachWithMeteor({ setup, x, y }: DotoState, hero: number, enemy: number, canFlash: boolean): boolean {
  const { reaches } = setup;
  const travel = Math.max(reaches[Reach.Move], canFlash ? reaches[Reach.Flash] : 0);
  const dx = x[enemy] - x[hero];
  const dy = y[enemy] - y[hero];
  return Math.sqrt(dx * dx + dy * dy) <= travel + reaches[Reach.Cast];
}

function allowOrders(decoder: ActionDecoder, state: DotoState, hero: number, flags: Uint8Array, at: number): void {
  const canFlash = isFlashReady(state, hero);
  for (let direction = 1; direction < HERO_CHOICES[Part.Move]; direction++) {
    flags[at + STARTS[Part.Move] + direction] = Number(
      canLand(decoder, state, hero, direction, Length.Step) ||
        (canFlash && canLand(decoder, state, hero, direction, Length.Flash)),
    );
  }
  flags[at + STARTS[Part.Flash] + 1] = Number(canFlash);
  const enemy = nearestEnemy(state, hero);
  if (state.fireballTime[hero] === 0) {
    flags.fill(1, at + STARTS[Part.Shoot], at + STARTS[Part.Meteor]);
    flags[at + STARTS[Part.Shoot] + AT_NEAREST_ENEMY] = Number(enemy !== NOBODY);
  }
  if (state.meteorTime[hero] === 0 && state.meteorsLeft[hero] > 0) {
    flags.fill(1, at + STARTS[Part.Meteor], at + STARTS[Part.Count]);
    const mayReach = enemy !== NOBODY && mayReachWithMeteor(state, hero, enemy, canFlash);
    flags[at + STARTS[Part.Meteor] + AT_NEAREST_ENEMY] = Number(mayReach);
  }
}

/** Choice 0 of each number is always legal, and is all that a dead hero has. */
export function writeMask(decoder: ActionDecoder, state: DotoState, flags: Uint8Array, start: number): void {
  const { factionCount, heroCount, rules } = state.setup;
  decoder.face(state.setup);
  flags.fill(0, start, start + rules.human_number * STARTS[Part.Count]);
  for (let hero = decoder.faction, at = start; hero < heroCount; hero += factionCount, at += STARTS[Part.Count]) {
    for (let part = 0; part < Part.Count; part++) flags[at + STARTS[part]] = 1;
    if (state.deathTime[hero] === ALIVE) allowOrders(decoder, state, hero, flags, at);
  }
}
