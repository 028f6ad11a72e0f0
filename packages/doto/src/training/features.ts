import { featureNames } from "@agon/core/training";
import { ALIVE, ATTACKER, DX, DY, FUSE, NOBODY, PRESENT, X, Y } from "../engine/constants.ts";
import type { Points } from "../engine/points.ts";
import type { Rows } from "../engine/rows.ts";
import type { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import type { DotoRules } from "../rules.ts";
import { facingOf, HEADING_COUNT, HEADING_X, HEADING_Y } from "./viewpoint.ts";

const HALF_SCORE = 400;
/** Every fourth heading is probed for a wall, this many steps ahead. */
const PROBE_EVERY = 4;
const PROBE_STEPS = 3;
const FIREBALLS_SHOWN = 12;
const METEORS_SHOWN = 5;

const FACTION_FIELDS = ["score", "home_x", "home_y", "crystal_x", "crystal_y", "crystal_carried"];
const HERO_FIELDS = ["x", "y", "hp", "death", "invincible", "fireball_wait", "meteor_wait", "flash_wait"];
const WALL_FIELDS = ["wall_right", "wall_down", "wall_left", "wall_up"];
const FIREBALL_FIELDS = ["x", "y", "dx", "dy"];
const METEOR_FIELDS = ["x", "y", "fuse"];
const BONUS_FIELDS = ["x", "y", "present"];

const spot: Points = new Float64Array(2);

/** What each quantity is multiplied by to bring it into range. */
function scalesFor(rules: DotoRules) {
  const per = (most: number): number => 1 / Math.max(1, most);
  return {
    x: 2 / rules.width,
    y: 2 / rules.height,
    hp: per(rules.human_hp),
    death: per(rules.frames_of_death + 1),
    invincible: per(rules.frames_of_invincible),
    fireball: per(rules.human_fireball_interval),
    meteor: per(rules.human_meteor_interval),
    flash: per(rules.human_flash_interval),
    fuse: per(rules.meteor_delay + 1),
  };
}

/** One faction's features. Each `write` method fills `features` from `start` on, and gives the place after its last. */
export class FeatureWriter {
  readonly names: readonly string[];
  /** All factions in seat order, starting with this one. */
  private readonly factions: readonly number[];
  private readonly scales: ReturnType<typeof scalesFor>;
  private readonly rules: DotoRules;
  // The row that is being written.
  private features: Float32Array = new Float32Array(0);
  private facing = 1;

  constructor(
    { rules, seatNumbers, heroCount, map }: Setup,
    private readonly faction: number,
  ) {
    this.rules = rules;
    this.scales = scalesFor(rules);
    this.factions = seatNumbers.map((offset) => (faction + offset) % seatNumbers.length);
    this.names = [
      "progress",
      ...featureNames("faction", seatNumbers.length, FACTION_FIELDS),
      ...featureNames("hero", heroCount, HERO_FIELDS),
      ...featureNames("hero", rules.human_number, WALL_FIELDS),
      ...featureNames("fireball", FIREBALLS_SHOWN, FIREBALL_FIELDS),
      ...featureNames("meteor", METEORS_SHOWN, METEOR_FIELDS),
      ...featureNames("bonus", map.bonus_places.length, BONUS_FIELDS),
    ];
  }

  write(state: DotoState, features: Float32Array, row: number): void {
    const { factions } = this;
    this.features = features;
    this.facing = facingOf(state.setup, this.faction);
    let at = row * this.names.length;
    features[at++] = (state.frame - 1) / state.setup.lastFrame;
    for (let index = 0; index < factions.length; index++) at = this.writeFaction(state, factions[index], at);
    for (let index = 0; index < factions.length; index++) at = this.writeHeroes(state, factions[index], at);
    at = this.writeWalls(state, at);
    at = this.writeAttacks(state, state.fireballs, FIREBALLS_SHOWN * FIREBALL_FIELDS.length, at);
    at = this.writeAttacks(state, state.meteors, METEORS_SHOWN * METEOR_FIELDS.length, at);
    this.writeBonuses(state, at);
  }

  /** From -1 to 1 across the field. A map may put a place beyond it. */
  private writePlace(points: Points, at: number, start: number): number {
    const x = points[at] * this.scales.x - 1;
    const y = points[at + 1] * this.scales.y - 1;
    this.features[start] = this.facing * Math.max(-1, Math.min(1, x));
    this.features[start + 1] = this.facing * Math.max(-1, Math.min(1, y));
    return start + 2;
  }

  private writeFaction({ setup, scores, ballX, ballY, carrier }: DotoState, faction: number, start: number): number {
    spot[0] = ballX[faction];
    spot[1] = ballY[faction];
    this.features[start] = scores[faction] / (Math.abs(scores[faction]) + HALF_SCORE);
    const at = this.writePlace(spot, 0, this.writePlace(setup.targets, 2 * faction, start + 1));
    this.features[at] = Number(carrier[faction] !== NOBODY);
    return at + 1;
  }

  private writeHeroes(state: DotoState, faction: number, start: number): number {
    const { features, facing, scales, factions } = this;
    const { x, y, hp, deathTime, invincibleTime, fireballTime, meteorTime, flashTime } = state;
    let at = start;
    for (let hero = faction; hero < x.length; hero += factions.length) {
      features[at++] = facing * (x[hero] * scales.x - 1);
      features[at++] = facing * (y[hero] * scales.y - 1);
      features[at++] = deathTime[hero] === ALIVE ? hp[hero] * scales.hp : 0;
      features[at++] = (deathTime[hero] + 1) * scales.death;
      features[at++] = invincibleTime[hero] * scales.invincible;
      features[at++] = fireballTime[hero] * scales.fireball;
      features[at++] = state.meteorsLeft[hero] === 0 ? 1 : meteorTime[hero] * scales.meteor;
      features[at++] = state.flashesLeft[hero] === 0 ? 1 : flashTime[hero] * scales.flash;
    }
    return at;
  }

  private writeWalls({ setup, x, y }: DotoState, start: number): number {
    const { features, factions } = this;
    const { walls } = setup;
    const reach = this.facing * PROBE_STEPS * this.rules.human_velocity;
    let at = start;
    for (let hero = this.faction; hero < x.length; hero += factions.length) {
      const heroX = x[hero];
      const heroY = y[hero];
      for (let heading = 0; heading < HEADING_COUNT; heading += PROBE_EVERY) {
        spot[0] = heroX + reach * HEADING_X[heading];
        spot[1] = heroY + reach * HEADING_Y[heading];
        features[at++] = Number(!walls.isFree(spot, 0));
      }
    }
    return at;
  }

  /** The newest that can hurt this faction, and then zeros, in `room` places. */
  private writeAttacks(state: DotoState, attacks: Rows, room: number, start: number): number {
    const { features, facing, scales } = this;
    const { values, width } = attacks;
    const { factionOf } = state.setup;
    const harmless = this.rules.friendly_fire ? NOBODY : this.faction;
    const areFireballs = attacks === state.fireballs;
    const end = start + room;
    let at = start;
    for (let row = attacks.end - width; row >= 0 && at < end; row -= width) {
      if (factionOf[values[row + ATTACKER] | 0] === harmless) continue;
      features[at++] = facing * (values[row + X] * scales.x - 1);
      features[at++] = facing * (values[row + Y] * scales.y - 1);
      features[at++] = areFireballs ? facing * values[row + DX] : (values[row + FUSE] + 1) * scales.fuse;
      if (areFireballs) features[at++] = facing * values[row + DY];
    }
    while (at < end) features[at++] = 0;
    return end;
  }

  /** From the last for a turned faction, as a symmetric map then reads alike from both seats. */
  private writeBonuses({ setup, bonusTimer }: DotoState, start: number): void {
    for (let index = 0, at = start; index < bonusTimer.length; index++) {
      const place = this.facing > 0 ? index : bonusTimer.length - 1 - index;
      at = this.writePlace(setup.bonuses, 2 * place, at);
      this.features[at++] = Number(bonusTimer[place] === PRESENT);
    }
  }
}
