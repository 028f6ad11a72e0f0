import type { Vector } from "@agon/core";
import type { DotoBriefing, DotoObservation, DotoRules, Hero } from "../../index.ts";
import { gap, vectorAt } from "../points.ts";
import { Atlas, type Survey } from "./atlas.ts";

/** The rules add 0.01 to every reach. This much of it is left once an order is rounded to three decimals. */
export const SPARE_REACH = 0.009;
const AT_REST: Vector = { x: 0, y: 0 };

export interface Fighter extends Hero {
  /** Its last step. A flash or a respawn says nothing of its course, and counts as rest. */
  readonly velocity: Vector;
  /** Where it should be after this frame's move: a guess, until a friend's move is chosen. */
  next: Vector;
  readonly isCarrier: boolean;
}

export const isAlive = (hero: Hero): boolean => hero.death_time < 0;

/** All that the champion knows: the briefing, the latest observation, and what it has gathered from earlier ones. */
export class Scene {
  readonly rules: DotoRules;
  readonly atlas: Atlas;
  /** The longest step that is safe to order. */
  readonly speed: number;
  /** By faction, the way to its target. */
  readonly waysHome: readonly Survey[];
  seen!: DotoObservation;
  /** By number, dead ones too. */
  heroes: readonly Fighter[] = [];
  /** The living. */
  friends: readonly Fighter[] = [];
  foes: readonly Fighter[] = [];
  /** By place, the first frame in which its next bonus may appear. */
  private readonly bonusDue: number[];

  constructor(readonly briefing: DotoBriefing) {
    const { rules, map } = briefing;
    this.rules = rules;
    this.atlas = new Atlas(briefing);
    this.speed = rules.human_velocity + SPARE_REACH;
    this.waysHome = map.target_places.map((place) => this.atlas.survey(vectorAt(place)));
    this.bonusDue = map.bonus_places.map(() => rules.bonus_time_low + 1);
  }

  update(seen: DotoObservation): void {
    this.seen = seen;
    this.heroes = seen.humans.map((hero) => this.fighterOf(hero));
    this.friends = this.heroes.filter((hero) => isAlive(hero) && hero.faction === seen.faction);
    this.foes = this.heroes.filter((hero) => isAlive(hero) && hero.faction !== seen.faction);
    for (const event of seen.events) {
      if (event.type === "bonus_taken") this.bonusDue[event.place] = seen.frame - 1 + this.rules.bonus_time_low;
    }
  }

  get framesLeft(): number {
    return this.rules.time_of_game * this.rules.frames_per_second - this.seen.frame + 1;
  }

  framesUntilBonus(place: number): number {
    return this.seen.bonus[place] ? 0 : Math.max(0, this.bonusDue[place] - this.seen.frame);
  }

  /** Whether it gets a bonus, or a share of one, when that faction's hero is exactly as near. */
  winsTiesWith(faction: number): boolean {
    return this.seen.scores[this.seen.faction] >= this.seen.scores[faction];
  }

  private fighterOf(hero: Hero): Fighter {
    const last = this.heroes[hero.number];
    const hasWalked = last !== undefined && gap(last, hero) <= this.speed + SPARE_REACH;
    const velocity = hasWalked ? { x: hero.x - last.x, y: hero.y - last.y } : AT_REST;
    const ahead = { x: hero.x + velocity.x, y: hero.y + velocity.y };
    // Listing the fields is several times as fast as spreading them.
    return {
      number: hero.number,
      faction: hero.faction,
      x: hero.x,
      y: hero.y,
      hp: hero.hp,
      meteor_number: hero.meteor_number,
      meteor_time: hero.meteor_time,
      flash_number: hero.flash_number,
      flash_time: hero.flash_time,
      fireball_time: hero.fireball_time,
      death_time: hero.death_time,
      inv_time: hero.inv_time,
      velocity,
      next: this.atlas.isFree(ahead.x, ahead.y) ? ahead : { x: hero.x, y: hero.y },
      isCarrier: this.seen.balls.some((ball) => ball.belong === hero.number),
    };
  }
}
