import type { Vector } from "@agon/core";
import { gap, vectorAt } from "../points.ts";
import { type Fighter, isAlive, type Scene } from "./scene.ts";
import { STRATEGY } from "./weights.ts";

/** The frames between two points of a track. */
const TRACK_FRAMES = 16;
const LONGEST_TRACK = 200;
/** Of more bonus places than this, it minds those nearest to a hero of its own. */
const MOST_BONUSES = 8;
/** A way round the walls is taken to be this much longer than the straight line. */
const DETOUR = 1.15;

/**
 * A place where points are won: a bonus, a foreign crystal (`raid`), its own (`guard`), or the place where a carried
 * crystal will be next (`relay` for a foreign one, `watch` for its own).
 */
export interface Front {
  readonly kind: "bonus" | "raid" | "relay" | "guard" | "watch";
  /** The bonus's place, or the crystal's faction. */
  readonly index: number;
  /** Where it will be, every `TRACK_FRAMES`. One point if it stays put. */
  readonly track: readonly Vector[];
  readonly carrier?: Fighter;
  /** What it is worth to hold, in points a frame, from `opens` to `closes` frames from now. */
  readonly rate: number;
  readonly opens: number;
  readonly closes: number;
}

export const isDefence = ({ kind }: Front): boolean => kind === "guard" || kind === "watch";

/** The frames that it takes a faction to carry a crystal home. */
export function haulFrames({ atlas, waysHome, rules, speed }: Scene, faction: number, from: Vector): number {
  return Math.max(1, (atlas.walkLength(waysHome[faction], from) - rules.target_radius) / speed);
}

function bonusFronts(scene: Scene): Front[] {
  const { rules, briefing, seen } = scene;
  const period = Math.max(1, (rules.bonus_time_low + rules.bonus_time_high) / 2);
  const rate = (STRATEGY.bonus * rules.bonus_score) / period;
  const fronts = briefing.map.bonus_places.map((place, index): Front => {
    const opens = scene.framesUntilBonus(index);
    return { kind: "bonus", index, track: [vectorAt(place)], rate, opens, closes: scene.framesLeft };
  });
  if (fronts.length <= MOST_BONUSES) return fronts;
  const own = scene.heroes.filter((hero) => hero.faction === seen.faction);
  return fronts
    .map((front) => ({
      front,
      wait: Math.max(front.opens, Math.min(...own.map((hero) => meet(scene, hero, front).frames))),
    }))
    .sort((a, b) => a.wait - b.wait)
    .slice(0, MOST_BONUSES)
    .map(({ front }) => front);
}

function crystalFronts(scene: Scene, index: number): Front[] {
  const { rules, seen, atlas, framesLeft } = scene;
  const ball = seen.balls[index];
  const place = vectorAt(scene.briefing.map.ball_places[index]);
  const isOwn = index === seen.faction;
  const takers = seen.balls.map(({ faction }) => faction).filter((faction) => faction !== index);
  const haul = (from: Vector): number =>
    Math.min(...(isOwn ? takers : [seen.faction]).map((faction) => haulFrames(scene, faction, from)));
  const stake = isOwn
    ? (STRATEGY.guard * (rules.goal_score - rules.goaled_score)) / takers.length
    : STRATEGY.raid * rules.goal_score;
  // A crystal that has been dropped within reach is worth fetching even if its own place is not.
  const rate = stake / Math.min(haul(place), Math.max(haul(ball), framesLeft));
  const kind = isOwn ? "guard" : "raid";
  const carrier: Fighter | undefined = scene.heroes[ball.belong];
  if (!carrier)
    return haul(ball) < framesLeft ? [{ kind, index, track: [ball], rate, opens: 0, closes: framesLeft }] : [];

  const delivery = haulFrames(scene, carrier.faction, ball);
  if (delivery >= framesLeft) return [];
  const track = atlas.milestones(scene.waysHome[carrier.faction], carrier, TRACK_FRAMES * scene.speed, LONGEST_TRACK);
  const closes = delivery + haul(place) < framesLeft ? framesLeft : 0;
  return [
    { kind, index, track, carrier, rate, opens: 0, closes: delivery },
    { kind: isOwn ? "watch" : "relay", index, track: [place], rate: STRATEGY.relay * rate, opens: delivery, closes },
  ];
}

export function frontsOf(scene: Scene): Front[] {
  const crystals = scene.seen.balls.flatMap(({ faction }) => crystalFronts(scene, faction));
  return [...bonusFronts(scene), ...crystals].filter(({ rate, opens, closes }) => rate > 0 && opens < closes);
}

/** Where and when a hero can first be at a front, flashing as it goes. A dead one sets out from its birth place. */
export function meet(scene: Scene, hero: Fighter, { track, carrier }: Front): { place: Vector; frames: number } {
  if (hero === carrier) return { place: hero, frames: 0 };
  const { rules, briefing, speed } = scene;
  const birth = briefing.map.birth_places[hero.faction][Math.floor(hero.number / rules.faction_number)];
  const [from, wait] = isAlive(hero) ? [hero, 0] : [vectorAt(birth), hero.death_time];
  const pace = speed + (rules.human_flash_number > 0 ? rules.flash_distance / (rules.human_flash_interval + 1) : 0);
  const framesTo = (place: Vector): number => wait + (DETOUR * gap(from, place)) / pace;
  const place = track.find((point, index) => framesTo(point) <= (index + 1) * TRACK_FRAMES) ?? track[track.length - 1];
  return { place, frames: framesTo(place) };
}
