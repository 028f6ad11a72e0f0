import { markTargetBands, mayTouchTarget } from "./bands.ts";
import { ATTACKER, DX, DY, FIREBALL_WIDTH, X, Y } from "./constants.ts";
import { Rows } from "./rows.ts";
import type { DotoState } from "./state.ts";

// Few fireballs burst in any frame, so their flight notes which might, and the damage phase looks at those alone.
// Each list holds rows of `fireballs`, oldest first. They are made anew in each step, so all matches share them.
export const onWalls = new Rows(1);
/** These are the rows as they will be once those on walls are gone. */
export const nearHeroes = new Rows(1);

function note(list: Rows, row: number): void {
  const at = list.add();
  list.values[at] = row;
}

/** After the heroes have moved. */
export function moveFireballs(state: DotoState): void {
  const { setup } = state;
  const { values, end } = state.fireballs;
  const { factionOf, walls } = setup;
  const speed = setup.rules.fireball_velocity;
  onWalls.end = nearHeroes.end = 0;
  if (end > 0) markTargetBands(state);
  for (let row = 0; row < end; row += FIREBALL_WIDTH) {
    values[row + X] += speed * values[row + DX];
    values[row + Y] += speed * values[row + DY];
    if (!walls.isFree(values, row + X)) note(onWalls, row);
    else if (mayTouchTarget(factionOf[values[row + ATTACKER] | 0], values, row + X)) {
      note(nearHeroes, row - onWalls.end * FIREBALL_WIDTH);
    }
  }
}
