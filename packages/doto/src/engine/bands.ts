// A quick way to tell that a fireball is near no hero, as nearly all are. The field is cut into bands each way, and
// a bit says that a hero's circle lies over that band. Shifts wrap at 32, which can only raise a false alarm.
import { MAX_FACTIONS } from "../rules.ts";
import { ALIVE, TOLERANCE } from "./constants.ts";
import type { Points } from "./points.ts";
import type { DotoState } from "./state.ts";

/** Two words for each attacking faction: bands of x, and of y. They are marked anew in each step. */
const targetBands = new Int32Array(2 * MAX_FACTIONS);

/** Bands to a unit of length. A band is as wide as a hero's circle, which thus lies over at most two. */
const bandScale = new Float64Array(1);

export function markTargetBands(state: DotoState): void {
  const { x, y, deathTime } = state;
  const { factionCount, rules } = state.setup;
  const reach = rules.fireball_radius + 2 * TOLERANCE;
  const scale = 0.5 / reach;
  bandScale[0] = scale;
  for (let word = 0; word < 2 * factionCount; word++) targetBands[word] = 0;
  for (let faction = 0; faction < factionCount; faction++) {
    let across = 0;
    let down = 0;
    for (let hero = faction; hero < x.length; hero += factionCount) {
      if (deathTime[hero] !== ALIVE) continue;
      const left = ((x[hero] - reach) * scale) | 0;
      const top = ((y[hero] - reach) * scale) | 0;
      across |= (1 << left) | (1 << (left + 1));
      down |= (1 << top) | (1 << (top + 1));
    }
    for (let attacker = 0; attacker < factionCount; attacker++) {
      if (attacker === faction && !rules.friendly_fire) continue;
      targetBands[2 * attacker] |= across;
      targetBands[2 * attacker + 1] |= down;
    }
  }
}

/** False if a fireball of this faction's, at this point on the map, surely touches nobody. */
export function mayTouchTarget(faction: number, points: Points, at: number): boolean {
  const across = targetBands[2 * faction] >> (points[at] * bandScale[0]);
  const down = targetBands[2 * faction + 1] >> (points[at + 1] * bandScale[0]);
  return (across & down & 1) === 1;
}
