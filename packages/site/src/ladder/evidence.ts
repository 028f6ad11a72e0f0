// From matches to what they tell of the players, by the rules of tournaments.
import type { MatchRecord } from "@agon/arena";
import { gamesOf, scoreByMargin } from "@agon/arena/hosting";
import { noteFailure, noteSuccess } from "./failures.ts";
import { type Bot, type Player, Players } from "./players.ts";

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
  readonly table: number;
  readonly seed: number;
  readonly weight: number;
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
  private readonly seen = new Set<string>();

  /** `roles` is how many are rated apart, or 0. */
  constructor(private readonly roles: number) {
    this.tables = Array.from({ length: roles || 1 }, () => new Players());
  }

  /** Each batch is added once, and whole. */
  addBatch(matches: readonly EndedMatch[]): void {
    const played = matches.flatMap((match): PlayedMatch | [] => {
      const players = this.playersOf(match);
      if (match.record) noteSuccess(players);
      else noteFailure(players, match.time);
      return match.record ? { ...match, record: byPlayers(match.record, players) } : [];
    });
    this.matches += played.length;
    const games = this.comparisonsIn(played).flatMap((comparison) => {
      const isRepeat = this.isRepeat(comparison);
      this.noteMeeting(comparison, isRepeat);
      return isRepeat ? [] : this.gamesIn(comparison);
    });
    this.count(games);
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

  /** Matches that repeat earlier ones move for move are no new evidence. It remembers these. */
  private isRepeat({ matches }: Comparison<PlayedMatch>): boolean {
    const fingerprints = matches.map(({ record }) => record.fingerprint);
    const { size } = this.seen;
    return this.seen.add(fingerprints.sort().join()).size === size;
  }

  private gamesIn({ table, players, matches }: Comparison<PlayedMatch>): Game[] {
    const records = matches.map(({ record }) => record);
    const { all } = this.tables[table];
    // One performance among n players enters n - 1 games, whose points vary (n + 1) / 3 times as much as others' would.
    const common = { table, seed: matches[0].seed, weight: 3 / (players.length + 1) };
    if (this.roles === 0)
      return gamesOf(records[0]).map(({ a, b, score }) => ({
        ...common,
        first: all[Number(a)],
        second: all[Number(b)],
        score,
      }));
    return pairsOf(players.length).map(([a, b]) => {
      return { ...common, first: players[a], second: players[b], score: scoreByMargin(records[a], records[b], table) };
    });
  }

  /** A seed may decide all the games of two players alike, so together they weigh as one. */
  private count(games: readonly Game[]): void {
    const keys = games.map(({ table, seed, first, second }) =>
      [table, seed, ...[first.number, second.number].sort()].join(),
    );
    const counts = new Map<string, number>();
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
    for (const [index, { table, first, second, score, weight }] of games.entries()) {
      first.tally[RESULTS[2 * score]]++;
      second.tally[RESULTS[2 - 2 * score]]++;
      const encounter = this.tables[table].encounterOf(first, second);
      const share = weight / (counts.get(keys[index]) as number);
      encounter.games += share;
      encounter.pointsOfA += share * (encounter.a === first.number ? score : 1 - score);
    }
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
