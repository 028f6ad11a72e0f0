// Who on one table plays next, and against whom.
import { ELO_PER_LOGIT, type Strength, sigmoid, Z_95 } from "@agon/arena/hosting";
import { keepsFailing, pausedUntil } from "./failures.ts";
import type { Bot, Player } from "./players.ts";

export const PLACEMENT_MATCHES = 20;
/** Half the width of an interval that is narrow enough, in Elo. */
export const NARROW_ERROR = 50;
/** A player with this many matches asks for no more, however wide its interval is. */
const MAX_MATCHES = 400;
/** Of the median. It is above a half, so that a player catches up before it falls below that. */
const LEAST_SHARE = 0.6;
/** Two players whose matches have only repeated this often have nothing more to show each other. */
const MAX_REPEATS = 4;
/** A game that one side wins 49 times in 50 is not worth playing. */
const LEAST_INFORMATION = 0.02;
/** A player waits for these matches, or half as many as it has played, before it is given more. */
const MAX_BOOKED = 4;
/** By how much each earlier match between two players lowers the worth of another. */
const REMATCH_COST = 0.1;
/** And each match that the opponent is already booked for, so that not all choose the same one. */
const BOOKING_COST = 0.01;
/** Players within about 100 Elo of each other could change places. */
const RIVALS_GAP = 0.6;
/** The order of these matters most, so they count as having as many rivals as anyone. */
const TOP_PLACES = 10;

const NARROW_VARIANCE = (NARROW_ERROR / Z_95 / ELO_PER_LOGIT) ** 2;

export interface RatedEntrant extends Strength {
  readonly bot: Bot;
  readonly player: Player;
}

/** An entrant as it will stand once the matches that it is booked for have been played. */
export class Candidate {
  readonly bot: Bot;
  readonly player: Player;
  readonly value: number;
  variance: number;
  booked = 0;
  readonly bookedWith = new Map<Candidate, number>();
  /** Those next above and below it. */
  neighbours: Candidate[] = [];
  /** How many are about as strong, with itself. */
  rivals = 1;

  constructor({ bot, player, value, deviation }: RatedEntrant) {
    [this.bot, this.player, this.value, this.variance] = [bot, player, value, deviation ** 2];
  }

  get matches(): number {
    return this.player.matches + this.booked;
  }

  get isFree(): boolean {
    return this.booked < (keepsFailing(this.player) ? 1 : Math.max(MAX_BOOKED, this.player.matches / 2));
  }

  matchesWith(other: Candidate): number {
    return (this.player.encounters.get(other.player)?.matches ?? 0) + (this.bookedWith.get(other) ?? 0);
  }

  canMeet(other: Candidate): boolean {
    return other !== this && (this.player.encounters.get(other.player)?.repeatsInARow ?? 0) < MAX_REPEATS;
  }

  /** What a game against the other tells, as the inverse of a variance. */
  informationFrom(other: Candidate): number {
    const chance = sigmoid(this.value - other.value);
    return chance * (1 - chance);
  }
}

export interface Pairing {
  /** The one whose need it serves is first. */
  readonly members: readonly Candidate[];
  readonly urgency: number;
}

const medianOf = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Tells each of its neighbours and its rivals. `ranked` is best first. */
function introduce(ranked: readonly Candidate[]): void {
  let [first, end] = [0, 0];
  for (const [place, candidate] of ranked.entries()) {
    while (ranked[first].value > candidate.value + RIVALS_GAP) first++;
    while (end < ranked.length && ranked[end].value >= candidate.value - RIVALS_GAP) end++;
    candidate.rivals = end - first;
    candidate.neighbours = [place - 1, place + 1].flatMap((other) => ranked[other] ?? []);
  }
  const most = Math.max(...ranked.map(({ rivals }) => rivals));
  for (const candidate of ranked.slice(0, TOP_PLACES)) candidate.rivals = most;
}

export class Matchmaker {
  /** Those that are not paused, best first. */
  readonly candidates: readonly Candidate[];
  private readonly byPlayer: ReadonlyMap<Player, Candidate>;
  private readonly leastMatches: number;
  /** Those for whom no opponent is worth playing. */
  private readonly settled = new Set<Candidate>();

  constructor(entrants: readonly RatedEntrant[], now: number) {
    const playing = entrants.filter(({ player }) => pausedUntil(player) <= now);
    this.candidates = playing.map((entrant) => new Candidate(entrant)).sort((a, b) => b.value - a.value);
    introduce(this.candidates);
    this.byPlayer = new Map(this.candidates.map((candidate) => [candidate.player, candidate]));
    this.leastMatches = LEAST_SHARE * medianOf(playing.map(({ player }) => player.matches));
  }

  /** Takes account of one match of these players that is still to be played. */
  book(players: readonly Player[]): void {
    const members = players.flatMap((player) => this.byPlayer.get(player) ?? []);
    for (const member of members) {
      member.booked++;
      for (const other of members.filter((other) => other !== member)) {
        member.bookedWith.set(other, (member.bookedWith.get(other) ?? 0) + 1);
        member.variance = 1 / (1 / member.variance + member.informationFrom(other) / (members.length - 1));
      }
    }
  }

  /** The pairing of so many players that is needed most, if any is. No bot of `barredTeams` is in it. */
  next(size: number, barredTeams: readonly number[] = []): Pairing | undefined {
    const free = this.candidates.filter(({ isFree, bot }) => isFree && !barredTeams.includes(bot.team));
    const seekers = free
      .filter((candidate) => !this.settled.has(candidate))
      .map((seeker) => ({ seeker, urgency: this.urgencyOf(seeker) }))
      .filter(({ urgency }) => urgency > 0)
      .sort((a, b) => b.urgency - a.urgency);
    for (const { seeker, urgency } of seekers) {
      const opponents = this.opponentsOf(seeker, free).slice(0, size - 1);
      if (opponents.length === size - 1 && (urgency >= 1 || this.isWorthPlaying(seeker, opponents[0])))
        return { members: [seeker, ...opponents], urgency };
      if (barredTeams.length === 0) this.settled.add(seeker);
    }
    return undefined;
  }

  /** Above 2 while it is placed, above 1 while it has too few matches, and else by what a match would tell. 0 if it needs none. */
  private urgencyOf(candidate: Candidate): number {
    const { matches, variance, neighbours, rivals } = candidate;
    if (matches < PLACEMENT_MATCHES) return 2 + 1 / (1 + matches);
    if (matches < this.leastMatches) return 1 + 1 / matches;
    const hasStranger = neighbours.some((other) => candidate.matchesWith(other) === 0);
    if (matches >= MAX_MATCHES || (variance <= NARROW_VARIANCE && !hasStranger)) return 0;
    // One more match takes about this much off its variance, and that orders it among all its rivals.
    const gain = (variance / matches) * rivals;
    return gain / (1 + gain);
  }

  private isNewNeighbour(seeker: Candidate, other: Candidate): boolean {
    return seeker.neighbours.includes(other) && seeker.matchesWith(other) === 0;
  }

  private isWorthPlaying(seeker: Candidate, other: Candidate): boolean {
    if (this.isNewNeighbour(seeker, other)) return true;
    return seeker.variance > NARROW_VARIANCE && seeker.informationFrom(other) >= LEAST_INFORMATION;
  }

  /** Best first. A good one is about as strong and has seldom been met, and a neighbour that it has not met is best. */
  private opponentsOf(seeker: Candidate, free: readonly Candidate[]): Candidate[] {
    const isPlaced = seeker.matches >= PLACEMENT_MATCHES;
    const worthOf = (other: Candidate): number =>
      seeker.informationFrom(other) / (1 + REMATCH_COST * seeker.matchesWith(other) + BOOKING_COST * other.booked) +
      Number(isPlaced && this.isNewNeighbour(seeker, other));
    return free
      .filter((other) => seeker.canMeet(other))
      .map((other) => ({ other, worth: worthOf(other) }))
      .sort((a, b) => b.worth - a.worth)
      .map(({ other }) => other);
  }
}
