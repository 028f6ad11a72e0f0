import { Random } from "@agon/core";
import { placesOf, wallsOfGrid } from "../maps/format.ts";
import type { DotoBriefing, DotoObservation, Hero } from "../types.ts";
import { addAttack } from "./attacks.ts";
import { ATTACKER, DX, DY, FUSE, PRESENT, SERIAL, X, Y } from "./constants.ts";
import { eventAt, logEvent, rowOfEvent } from "./events.ts";
import { Setup } from "./setup.ts";
import { DotoState } from "./state.ts";

export function briefing({ setup }: DotoState, seat: number): DotoBriefing {
  return {
    faction: seat,
    rules: { ...setup.rules },
    map: { ...placesOf(setup.map), walls: wallsOfGrid(setup.walls.toGrid()) },
  };
}

// `| 0` marks the whole numbers as such, which spares the JavaScript engine a heap object for each of them.
function readHero(state: DotoState, number: number): Hero {
  return {
    number,
    faction: state.setup.factionOf[number],
    x: state.x[number],
    y: state.y[number],
    hp: state.hp[number],
    meteor_number: state.meteorsLeft[number] | 0,
    meteor_time: state.meteorTime[number] | 0,
    flash_number: state.flashesLeft[number] | 0,
    flash_time: state.flashTime[number] | 0,
    fireball_time: state.fireballTime[number] | 0,
    death_time: state.deathTime[number] | 0,
    inv_time: state.invincibleTime[number] | 0,
  };
}

function fireballAt(values: Float64Array, row: number): DotoObservation["fireballs"][number] {
  const [dx, dy] = [values[row + DX], values[row + DY]];
  return {
    no: values[row + SERIAL],
    x: values[row + X],
    y: values[row + Y],
    dx,
    dy,
    rotation: Math.atan2(dy, dx), // for output only, as its last bit differs between engines
    from_number: values[row + ATTACKER] | 0,
  };
}

function meteorAt(values: Float64Array, row: number): DotoObservation["meteors"][number] {
  return {
    no: values[row + SERIAL],
    x: values[row + X],
    y: values[row + Y],
    time: values[row + FUSE] | 0,
    from_number: values[row + ATTACKER] | 0,
  };
}

function ballsOf({ setup, ballX, ballY, carrier }: DotoState): DotoObservation["balls"] {
  return setup.seatNumbers.map((faction) => ({
    faction,
    x: ballX[faction],
    y: ballY[faction],
    belong: carrier[faction] | 0,
  }));
}

export function observe(state: DotoState, seat: number): DotoObservation {
  const { factionOf, seatNumbers, map } = state.setup;
  return {
    frame: state.frame,
    faction: seat,
    humans: factionOf.map((_, number) => readHero(state, number)),
    fireballs: state.fireballs.map(fireballAt),
    meteors: state.meteors.map(meteorAt),
    balls: ballsOf(state),
    next_fireball_no: state.nextFireball,
    next_meteor_no: state.nextMeteor,
    bonus: map.bonus_places.map((_, place) => state.bonusTimer[place] === PRESENT),
    scores: seatNumbers.map((faction) => state.scores[faction]),
    events: state.events.map(eventAt),
  };
}

const setups = new WeakMap<DotoBriefing, Setup>();

/** A bot asks for this in every frame, so each briefing is read only once. */
export function setupFrom(briefing: DotoBriefing): Setup {
  const setup = setups.get(briefing) ?? new Setup(briefing.rules, briefing.map);
  setups.set(briefing, setup);
  return setup;
}

function restoreHero(state: DotoState, hero: Hero): void {
  const { number } = hero;
  state.x[number] = hero.x;
  state.y[number] = hero.y;
  state.hp[number] = hero.hp;
  state.meteorsLeft[number] = hero.meteor_number;
  state.meteorTime[number] = hero.meteor_time;
  state.flashesLeft[number] = hero.flash_number;
  state.flashTime[number] = hero.flash_time;
  state.fireballTime[number] = hero.fireball_time;
  state.deathTime[number] = hero.death_time;
  state.invincibleTime[number] = hero.inv_time;
}

/** The bonus timers are all that is hidden. Each gets a value that it could have by this frame. */
function guessBonusTimers(state: DotoState, present: readonly boolean[]): void {
  const { bonus_time_low, bonus_time_high } = state.setup.rules;
  const soonest = Math.max(1, bonus_time_low - (state.frame - 1));
  for (const [place, isPresent] of present.entries()) {
    state.bonusTimer[place] = isPresent ? PRESENT : state.random.between(soonest, Math.max(1, bonus_time_high));
  }
}

/** Overwrites all of a state but its events and its bonus timers. */
export function restore(state: DotoState, observation: DotoObservation): DotoState {
  const { fireballs, meteors } = state;
  fireballs.end = meteors.end = 0;
  state.frame = observation.frame;
  state.nextFireball = observation.next_fireball_no;
  state.nextMeteor = observation.next_meteor_no;
  state.scores.set(observation.scores);
  for (const hero of observation.humans) restoreHero(state, hero);
  for (const { no, from_number, x, y, dx, dy } of observation.fireballs) {
    const row = addAttack(fireballs, no, from_number);
    fireballs.values[row + X] = x;
    fireballs.values[row + Y] = y;
    fireballs.values[row + DX] = dx;
    fireballs.values[row + DY] = dy;
  }
  for (const { no, from_number, x, y, time } of observation.meteors) {
    const row = addAttack(meteors, no, from_number);
    meteors.values[row + X] = x;
    meteors.values[row + Y] = y;
    meteors.values[row + FUSE] = time;
  }
  for (const { faction, x, y, belong } of observation.balls) {
    state.ballX[faction] = x;
    state.ballY[faction] = y;
    state.carrier[faction] = belong;
  }
  return state;
}

export function stateFrom(briefing: DotoBriefing, observation: DotoObservation, seed: number): DotoState {
  const state = restore(new DotoState(setupFrom(briefing), Random.fromSeed(seed, "doto/model")), observation);
  for (const event of observation.events) {
    const [code, first, second, third, fourth, fifth] = rowOfEvent(event);
    logEvent(state.events, code, first, second, third, fourth, fifth);
  }
  guessBonusTimers(state, observation.bonus);
  return state;
}
