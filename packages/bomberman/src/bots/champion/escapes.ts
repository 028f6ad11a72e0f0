import { distance, type Vector } from "@agon/core";
import type { StateReader } from "../../index.ts";
import { HEADING_COUNT, headingOf, WALK } from "./headings.ts";
import type { Blast } from "./playout.ts";
import type { Setting } from "./setting.ts";
import { GUESSES, trustIn } from "./weights.ts";

const fourthPower = (value: number): number => value * value * value * value;

/** The ways in which one enemy can run: each heading, sliding along the walls and into their gaps. */
export class Escapes {
  /** By heading, and then by the frames that it has run. */
  private readonly runs: Vector[][] = Array.from({ length: HEADING_COUNT }, () => []);
  private lastSeen: Vector | undefined;

  constructor(
    private readonly setting: Setting,
    private readonly enemy: number,
  ) {}

  update(now: StateReader): void {
    const { enemy, lastSeen } = this;
    const here = { x: now.playerX(enemy), y: now.playerY(enemy) };
    const from = lastSeen && !now.wasHit(enemy) ? lastSeen : here;
    const momentum = headingOf(here.x - from.x, here.y - from.y);
    this.lastSeen = here;
    for (const [heading, run] of this.runs.entries()) {
      run[0] = here;
      for (let frame = 0; frame < this.setting.horizon; frame++) {
        run[frame + 1] = now.positionAfter(run[frame], WALK[frame < GUESSES.reaction ? momentum : heading]);
      }
    }
  }

  /**
   * The chance that our team's blasts catch it. It mostly takes the safest run, so anyone's blast that bars one way
   * drives it into the others.
   */
  chanceToCatch(blasts: readonly Blast[]): number {
    const { seat, teams } = this.setting;
    let caught = 0;
    let odds = 0;
    for (const run of this.runs) {
      let safety = 1;
      let ours = 0;
      for (const blast of blasts) {
        if (teams[blast.owner] === teams[this.enemy]) continue;
        const risk = this.riskOf(run, blast) * trustIn(blast.placed);
        if (teams[blast.owner] === teams[seat]) ours += safety * risk;
        safety *= 1 - risk;
      }
      const appeal = fourthPower(safety + GUESSES.carelessness);
      caught += appeal * ours;
      odds += appeal;
    }
    return caught / odds;
  }

  /** From 1 deep in the blast, through a half on its rim, to 0 far outside. It runs only once it has seen the bomb. */
  private riskOf(run: readonly Vector[], blast: Blast): number {
    const { range, speed } = this.setting;
    const { x, y } = run[Math.min(blast.due - blast.placed, run.length - 1)];
    const spare = (distance(x, y, blast.x, blast.y) - range) / (speed * GUESSES.doubt);
    return Math.max(0, 0.5 - (0.5 * spare) / Math.sqrt(1 + spare * spare) - GUESSES.negligible);
  }
}
