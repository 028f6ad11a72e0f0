// From pairings to the matches of a batch, with their seats and seeds.
import { rotations } from "@agon/arena/hosting";
import type { LadderMatch } from "./evidence.ts";
import type { Candidate, Matchmaker } from "./matchmaker.ts";

/** A batch's pairings share its seeds, but no player has one seed in two pairings, whose results would hang together. */
export class BatchSeeds {
  private readonly seeds: number[] = [];
  private readonly used = new Map<Candidate, number>();

  constructor(private readonly newSeed: () => number) {}

  take(members: readonly Candidate[]): number {
    const index = Math.max(...members.map((member) => this.used.get(member) ?? 0));
    for (const member of members) this.used.set(member, index + 1);
    this.seeds[index] ??= this.newSeed();
    return this.seeds[index];
  }
}

/**
 * The matches of the next pairing: one from each side, and each on another seed. A bot plays all the seats of a side.
 * `sides` has, for each config, the side of each seat.
 */
export function nextPairing(
  matchmaker: Matchmaker,
  sides: readonly (readonly number[])[],
  seeds: BatchSeeds,
): LadderMatch[] {
  const fewestSides = Math.min(...sides.map((ofSeats) => new Set(ofSeats).size));
  const size = Math.max(2, Math.min(fewestSides, matchmaker.candidates.length));
  const members = matchmaker.next(size)?.members ?? [];
  return members.map((_, shift) => {
    const seed = seeds.take(members);
    const places = rotations(sides[seed % sides.length], size)[shift];
    return { seed, bots: places.map((place) => members[place].bot) };
  });
}

/**
 * Where roles are rated apart, two players of one role meet the same opponents on one seed. If the other role has a
 * pairing to play, those are the opponents, and each match then counts for both tables.
 */
export function nextRolePairing(matchmakers: readonly Matchmaker[], seeds: BatchSeeds, pick: number): LadderMatch[] {
  const pairings = matchmakers.map((matchmaker) => matchmaker.next(2));
  const seat = (pairings[1]?.urgency ?? 0) > (pairings[0]?.urgency ?? 0) ? 1 : 0;
  const [members, others] = [pairings[seat]?.members, matchmakers[1 - seat]];
  if (!members || others.candidates.length === 0) return [];
  // A team's bot could go easy on itself, so it is its own opponent only where there is no other.
  const teams = members.map(({ bot }) => bot.team);
  const neutral = others.candidates.filter(({ bot }) => !teams.includes(bot.team));
  const opponents =
    neutral.length === 0 ? others.candidates : (others.next(2, teams)?.members ?? [neutral[pick % neutral.length]]);
  const seed = seeds.take([...members, ...opponents]);
  return members.flatMap(({ bot }) =>
    opponents.map((opponent) => ({ seed, bots: seat === 0 ? [bot, opponent.bot] : [opponent.bot, bot] })),
  );
}
