import { vectorAt } from "../points.ts";
import { type Front, frontsOf, haulFrames, isDefence, meet } from "./fronts.ts";
import { type Fighter, isAlive, type Scene } from "./scene.ts";
import { bestSplit, pick } from "./splits.ts";
import { STRATEGY } from "./weights.ts";

/** The time ahead is judged in this many slices. */
const SLICES = 6;
/** Every way to split a squad among the fronts is tried, so larger factions are dealt out a squad at a time. */
const SQUAD = 5;
/** A foe this many slices from a front is a quarter as likely to be bound for it as one that is there. */
const FOE_WHIM = 0.4;

/** A hero as a front sees it. */
interface Arrival {
  readonly frames: number;
  /** As a part of full health. */
  readonly health: number;
  /** That it goes there at all. */
  readonly chance: number;
}

interface Force {
  /** Heads times health, as each hero both deals damage and soaks it up. */
  readonly power: number;
  /** The part of the time for which anyone is there. */
  readonly presence: number;
}

function forceDuring(arrivals: readonly Arrival[], start: number, end: number): Force {
  let [heads, health, presence] = [0, 0, 0];
  for (const arrival of arrivals) {
    const part = arrival.chance * Math.max(0, Math.min(1, (end - arrival.frames) / (end - start)));
    heads += part;
    health += part * arrival.health;
    presence = Math.max(presence, part);
  }
  return { power: heads * health, presence };
}

const isSame = (a: Front, b?: Front): boolean => a.index === b?.index && a.kind === b.kind;

/** Shares the heroes out among the fronts, so that the points that they can expect to hold are the most. */
export class Roles {
  /** By hero number. */
  private readonly posts = new Map<number, Front>();
  private readonly sliceFrames: number;

  constructor(private readonly scene: Scene) {
    const { map, faction, rules } = scene.briefing;
    const hauls = map.ball_places.map((place, owner) =>
      owner === faction ? Infinity : haulFrames(scene, faction, vectorAt(place)),
    );
    const crossing = (rules.width + rules.height) / scene.speed;
    this.sliceFrames = (STRATEGY.foresight * Math.max(crossing / 2, Math.min(crossing, ...hauls))) / SLICES;
  }

  postOf(hero: Fighter): Front | undefined {
    return this.posts.get(hero.number);
  }

  assign(): void {
    const { heroes, seen } = this.scene;
    const fronts = frontsOf(this.scene);
    const opposition = this.oppositionAt(fronts);
    const crews = fronts.map(({ carrier }) => (carrier?.faction === seen.faction ? [carrier] : []));
    const free = heroes.filter((hero) => hero.faction === seen.faction && !hero.isCarrier);
    for (let first = 0; first < free.length && fronts.length > 0; first += SQUAD) {
      const squad = free.slice(first, first + SQUAD);
      const worths = fronts.map((front, index) => this.worthsOf(front, crews[index], squad, opposition[index]));
      for (const [index, members] of bestSplit(worths).entries()) crews[index].push(...pick(squad, members));
    }
    this.posts.clear();
    for (const [index, crew] of crews.entries()) for (const hero of crew) this.posts.set(hero.number, fronts[index]);
  }

  private arrivalOf(hero: Fighter, front: Front, chance = 1): Arrival {
    const health = isAlive(hero) ? hero.hp / this.scene.rules.human_hp : 1;
    return { frames: meet(this.scene, hero, front).frames, health, chance };
  }

  /** For each front, the foes that may go there. The nearer they are, the likelier. */
  private oppositionAt(fronts: readonly Front[]): Arrival[][] {
    const { heroes, seen } = this.scene;
    const opposition = fronts.map((): Arrival[] => []);
    for (const foe of heroes.filter((hero) => hero.faction !== seen.faction)) {
      const lures = fronts.map((front) => {
        if (foe.isCarrier) return Number(front.carrier === foe);
        const { frames } = meet(this.scene, foe, front);
        const wait = front.kind === "bonus" ? frames : Math.max(frames, front.opens / 2);
        const remoteness = FOE_WHIM + wait / this.sliceFrames;
        return frames < front.closes ? 1 / (remoteness * remoteness) : 0;
      });
      const total = lures.reduce((sum, lure) => sum + lure, 0);
      for (const [index, lure] of lures.entries()) {
        if (lure > 0) opposition[index].push(this.arrivalOf(foe, fronts[index], lure / total));
      }
    }
    return opposition;
  }

  /** What its own power is multiplied by. */
  private edgeAt({ kind }: Front): number {
    const { scene } = this;
    if (kind !== "bonus") return 1;
    const isLeading = scene.seen.scores.every((_, faction) => scene.winsTiesWith(faction));
    return isLeading ? STRATEGY.tieBreak : 1 / STRATEGY.tieBreak;
  }

  /** The points that the front should bring, for each subset of the squad that may join its crew. */
  private worthsOf(front: Front, crew: Fighter[], squad: Fighter[], foes: readonly Arrival[]): number[] {
    const { sliceFrames } = this;
    const [present, joining] = [crew, squad].map((heroes) => heroes.map((hero) => this.arrivalOf(hero, front)));
    const parties = Array.from({ length: 1 << squad.length }, (_, members) => [...present, ...pick(joining, members)]);
    const respect = STRATEGY.respect / this.edgeAt(front);

    const worths = parties.map(() => 0);
    for (let slice = 0, weight = 1; slice < SLICES; slice++, weight *= STRATEGY.patience) {
      const start = Math.max(front.opens, slice * sliceFrames);
      const end = Math.min(front.closes, (slice + 1) * sliceFrames);
      if (start >= end) continue;
      const theirs = forceDuring(foes, start, end);
      const stake = weight * front.rate * (end - start) * (isDefence(front) ? theirs.presence : 1);
      for (const [members, party] of parties.entries()) {
        const { power, presence } = forceDuring(party, start, end);
        if (power === 0) continue;
        const odds = (respect * theirs.power) / power;
        worths[members] += (stake * presence) / (1 + odds * odds);
      }
    }
    // Among equals, a hero stays where it is posted, or else goes to the nearest front.
    const scale = STRATEGY.loyalty * front.rate * sliceFrames;
    const likings = squad.map(
      (hero, index) =>
        scale * (Number(isSame(front, this.postOf(hero))) - joining[index].frames / (SLICES * sliceFrames)),
    );
    return worths.map((worth, members) => pick(likings, members).reduce((sum, liking) => sum + liking, worth));
  }
}
