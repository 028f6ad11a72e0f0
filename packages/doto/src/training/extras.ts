// Which way each hero's goals lie. The plain features have only places on the field, whose differences are tiny.
import { type Extras, featureNames } from "@agon/core/training";
import { ALIVE, NOBODY } from "../engine/constants.ts";
import { isCarrying } from "../engine/obstacles.ts";
import { copyPoint, type Points } from "../engine/points.ts";
import { copyPosition } from "../engine/positions.ts";
import type { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import { nearestEnemy } from "./actions.ts";
import { facingOf } from "./viewpoint.ts";

/** A goal that is this far away has the nearness 0.5. */
const HALF_GAP = 20;

/** The nearest of each kind. A crystal is another faction's, and a bonus is its place, whether or not it is there. */
enum Goal {
  Enemy,
  Crystal,
  Bonus,
  Home,
}

/** The direction is a unit vector, in a straight line. */
const GOAL_FIELDS = ["dx", "dy", "nearness"];
const HERO_FIELDS = [
  ...["enemy", "crystal", "bonus", "home"].flatMap((goal) => GOAL_FIELDS.map((field) => `${goal}_${field}`)),
  "carrying",
];

const spot: Points = new Float64Array(2);

/** Writes the way to `spot` as this goal's, unless a nearer one has been written. */
function offer(state: DotoState, hero: number, goal: Goal, features: Float32Array, start: number): void {
  const at = start + goal * GOAL_FIELDS.length;
  const dx = spot[0] - state.x[hero];
  const dy = spot[1] - state.y[hero];
  const gap = Math.sqrt(dx * dx + dy * dy);
  const nearness = HALF_GAP / (gap + HALF_GAP);
  if (nearness <= features[at + 2]) return;
  const scale = gap > 0 ? facingOf(state.setup, state.setup.factionOf[hero]) / gap : 0;
  features[at] = scale * dx;
  features[at + 1] = scale * dy;
  features[at + 2] = nearness;
}

function writeHero(state: DotoState, hero: number, features: Float32Array, at: number): void {
  const { bonuses, targets, factionOf, factionCount } = state.setup;
  const enemy = nearestEnemy(state, hero);
  if (enemy !== NOBODY) {
    copyPosition(state, enemy, spot, 0);
    offer(state, hero, Goal.Enemy, features, at);
  }
  for (let ball = 0; ball < factionCount; ball++) {
    spot[0] = state.ballX[ball];
    spot[1] = state.ballY[ball];
    if (ball !== factionOf[hero]) offer(state, hero, Goal.Crystal, features, at);
  }
  for (let place = 0; place < bonuses.length; place += 2) {
    copyPoint(bonuses, place, spot, 0);
    offer(state, hero, Goal.Bonus, features, at);
  }
  copyPoint(targets, 2 * factionOf[hero], spot, 0);
  offer(state, hero, Goal.Home, features, at);
  features[at + HERO_FIELDS.length - 1] = Number(isCarrying(state, hero));
}

/** A dead hero's features are zeros, and so are those of a goal that does not exist. */
export function extrasFor({ rules, heroCount, factionCount }: Setup, faction: number): Extras<DotoState> {
  const names = featureNames("hero", rules.human_number, HERO_FIELDS);
  return {
    names,
    write(state, features, start) {
      features.fill(0, start, start + names.length);
      for (let hero = faction, at = start; hero < heroCount; hero += factionCount, at += HERO_FIELDS.length) {
        if (state.deathTime[hero] === ALIVE) writeHero(state, hero, features, at);
      }
    },
  };
}
