// From matches to what they tell of the players, by the rules of tournaments.
import type { MatchRecord } from "@agon/arena";
import { distinct, gamesOf, scoreByMargin } from "@agon/arena/hosting";
import { noteFailure, noteSuccess } from "./failures.ts";
import { type Bot, type Encounter, type Player, Players } from "./players.ts";

export interface LadderMatch {
  readonly seed: number;
  /** By seat. */
  readonly bots: readonly Bot[];
}

export interface EndedMatch extends LadderMatch {
  /** Null if the machine could not play it. */
  readonly record: MatchRecord | null;
  readonly time: number;
}

interface PlayedMatch extends LadderMatch {
  readonly record: MatchRecord;
}

/** Players that are ranked at one go: in one match, or where roles are rated apart, against one opponent on one seed. */
export interface Comparison<Match> {
  /** The number of their table, which for a role is its seat. */
  readonly table: number;
  readonly players: readonly Player[];
  /** The one match, or one for each player. */
  readonly matches: readonly Match[];
}

interface Game {
  readonly first: Player;
  readonly second: Player;
  /** Of `first`. */
  readonly score: number;
}

const RESULTS = ["losses", "draws", "wins"] as const;

const pairsOf = (count: number): [number, number][] =>
  Array.from({ length: count }).flatMap((_, b) => Array.from({ length: b }, (_, a): [number, number] => [a, b]));

/** With players in place of versions, so that the same files repeat a match under any version's name. */
function byPlayers(record: MatchRecord, players: readonly Player[]): MatchRecord {
  const bots = players.map(({ number }) => String(number));
  return { ...record, bots, fingerprint: [...bots, record.moves ?? record.fingerprint].join() };
}

export class Evidence {
  readonly tables: readonly Players[];
  /** Those that were played. */
  matches = 0;
  private readonly fingerprints = new Set<string>();

  /** `roles` is how many are rated apart, or 0. */
  constructor(private readonly roles: number) {
    this.tables = Array.from({ length: roles || 1 }, () => new Players());
  }

  /** Each batch is added once, and whole. */
  addBatch(matches: readonly EndedMatch[]): void {
    const played: PlayedMatch[] = [];
    for (const match of matches) {
      const players = this.playersOf(match);
      if (match.record) {
        noteSuccess(players);
        played.push({ ...match, record: byPlayers(match.record, players) });
      } else noteFailure(players, match.time);
    }
    this.matches += played.length;
    const records = played.map(({ record }) => record);
    const fresh = new Set(distinct(records, this.fingerprints));
    const gamesBySeed = new Map<string, { encounter: Encounter; points: number[]; weight: number }>();
    for (const comparison of this.comparisonsIn(played)) {
      const { table, players } = comparison;
      const games = this.gamesIn(comparison, fresh);
      this.noteMeeting(comparison, games.length === 0);
      for (const { first, second, score } of games) {
        first.tally[RESULTS[2 * score]]++;
        second.tally[RESULTS[2 - 2 * score]]++;
        const encounter = this.tables[table].encounterOf(first, second);
        const key = `${table} ${comparison.matches[0].seed} ${encounter.a} ${encounter.b}`;
        // One performance among n players enters n - 1 games, whose points vary (n + 1) / 3 times as much as others'.
        const onSeed = gamesBySeed.get(key) ?? { encounter, points: [], weight: 3 / (players.length + 1) };
        onSeed.points.push(encounter.a === first.number ? score : 1 - score);
        gamesBySeed.set(key, onSeed);
      }
    }
    // A seed may decide all the games of two players alike, so together they weigh as one.
    for (const { encounter, points, weight } of gamesBySeed.values()) {
      encounter.games += weight;
      encounter.pointsOfA += (weight * points.reduce((sum, score) => sum + score)) / points.length;
    }
  }

  comparisonsIn<Match extends LadderMatch>(matches: readonly Match[]): Comparison<Match>[] {
    if (this.roles === 0)
      return matches.map((match) => ({ table: 0, players: [...new Set(this.playersOf(match))], matches: [match] }));
    const groups = new Map<string, { table: number; players: Player[]; matches: Match[] }>();
    for (const match of matches) {
      const players = this.playersOf(match);
      for (const [table, player] of players.entries()) {
        const key = `${table} ${match.seed} ${players[1 - table].number}`;
        const group = groups.get(key) ?? { table, players: [], matches: [] };
        group.players.push(player);
        group.matches.push(match);
        groups.set(key, group);
      }
    }
    return [...groups.values()].filter(({ players }) => players.length > 1);
  }

  private playersOf({ bots }: LadderMatch): Player[] {
    return bots.map((bot, seat) => this.tables[this.roles && seat].enter(bot));
  }

  private gamesIn({ table, players, matches }: Comparison<PlayedMatch>, fresh: ReadonlySet<MatchRecord>): Game[] {
    const records = matches.map(({ record }) => record);
    if (this.roles > 0)
      return pairsOf(players.length)
        .filter(([a, b]) => fresh.has(records[a]) || fresh.has(records[b]))
        .map(([a, b]) => ({
          first: players[a],
          second: players[b],
          score: scoreByMargin(records[a], records[b], table),
        }));
    const { all } = this.tables[table];
    const games = fresh.has(records[0]) ? gamesOf(records[0]) : [];
    return games.map(({ a, b, score }) => ({ first: all[Number(a)], second: all[Number(b)], score }));
  }

  private noteMeeting({ table, players }: Comparison<unknown>, isRepeat: boolean): void {
    for (const player of players) player.matches++;
    for (const [a, b] of pairsOf(players.length)) {
      const encounter = this.tables[table].encounterOf(players[a], players[b]);
      encounter.matches++;
      encounter.repeatsInARow = isRepeat ? encounter.repeatsInARow + 1 : 0;
    }
  }
}
