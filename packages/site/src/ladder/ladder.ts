// One season of a contest's ladder, without any database or clock. The site and the simulation both run this.
import { ELO_PER_LOGIT, Z_95 } from "@agon/arena/hosting";
import { BatchSeeds, nextPairing, nextRolePairing } from "./batch-plan.ts";
import { type EndedMatch, Evidence, type LadderMatch } from "./evidence.ts";
import { endPause, pausedUntil } from "./failures.ts";
import { Matchmaker, PLACEMENT_MATCHES, type RatedEntrant } from "./matchmaker.ts";
import type { Bot } from "./players.ts";
import { Ratings } from "./ratings.ts";
import type { Row, Table } from "./table.ts";

export interface LadderRules {
  /** By seat. Empty unless the game's roles are rated apart. */
  readonly roles: readonly string[];
  /** For each config, the side of each seat, numbered from 0. */
  readonly sides: readonly (readonly number[])[];
}

export interface Entrant extends Bot {
  /** The number of its version. */
  readonly version: number;
  /** Those of the rules' roles that it plays. */
  readonly roles: readonly string[];
}

export interface Turn {
  /** The teams' active versions. */
  readonly entrants: readonly Entrant[];
  /** The matches of the batches that have not been added yet. */
  readonly pending: readonly LadderMatch[];
  /** In matches. Its last pairing may take a batch above it. */
  readonly batchSize: number;
  /** How many of the pending matches have not ended. */
  readonly queued: number;
  readonly now: number;
  newSeed(): number;
}

export interface Progress extends Table {
  readonly batches: readonly (readonly LadderMatch[])[];
  /** When a player that is paused may play again. */
  readonly retryAt?: number;
}

/** One is played while the next is planned. */
const QUEUED_BATCHES = 2;

type Rated = RatedEntrant & { readonly bot: Entrant };

/** Adding zero turns -0 into 0. */
const inElo = (logit: number): number => Math.round(logit * ELO_PER_LOGIT * 10) / 10 + 0;

export class Ladder {
  private readonly evidence: Evidence;
  private readonly ratings: readonly Ratings[];

  constructor(private readonly rules: LadderRules) {
    this.evidence = new Evidence(rules.roles.length);
    this.ratings = this.evidence.tables.map((players) => new Ratings(players));
  }

  /** Each batch is added once, when all its matches have ended. */
  addBatch(matches: readonly EndedMatch[]): void {
    this.evidence.addBatch(matches);
  }

  /** Rates the entrants, and plans what they play next. */
  advance(turn: Turn): Progress {
    const pending = this.evidence.comparisonsIn(turn.pending);
    const tables = this.ratings.map((_, table) => this.rate(table, turn.entrants));
    const matchmakers = tables.map((rated) => new Matchmaker(rated, turn.now));
    for (const { table, players } of pending) matchmakers[table].book(players);
    const batches = this.plan(matchmakers, turn);

    const sizes = tables.map(({ length }) => length);
    const isPlaying = turn.pending.length + batches.length > 0;
    const state = Math.max(...sizes) < 2 || sizes.includes(0) ? "waiting" : isPlaying ? "playing" : "resting";
    const rows = tables.flatMap((rated, table) => rated.map((entrant) => this.rowOf(entrant, table, state)));
    const pauses = tables.flatMap((rated) => rated.map(({ player }) => pausedUntil(player)));
    const [retryAt] = pauses.filter((time) => time > turn.now).sort((a, b) => a - b);
    return { state, matches: this.evidence.matches, rows, batches, retryAt };
  }

  private rate(table: number, entrants: readonly Entrant[]): Rated[] {
    const role = this.rules.roles.at(table);
    const bots = entrants.filter(({ roles }) => role === undefined || roles.includes(role));
    const known = this.evidence.tables[table];
    const before = known.all.length;
    const players = bots.map((bot) => known.enter(bot));
    if (known.all.length > before) for (const { all } of this.evidence.tables) all.forEach(endPause);
    return this.ratings[table]
      .fit(players)
      .map((strength, index) => ({ ...strength, bot: bots[index], player: players[index] }))
      .sort((a, b) => b.value - a.value);
  }

  private plan(matchmakers: readonly Matchmaker[], { queued, batchSize, newSeed }: Turn): LadderMatch[][] {
    const planned: LadderMatch[][] = [];
    // A new version does not wait for room.
    const hasNewcomer = matchmakers.some(({ candidates }) => candidates.some(({ matches }) => matches === 0));
    const count = Math.max(Number(hasNewcomer), Math.ceil(QUEUED_BATCHES - queued / batchSize));
    while (planned.length < count) {
      const batch = this.planBatch(matchmakers, batchSize, newSeed);
      if (batch.length === 0) break;
      planned.push(batch);
    }
    return planned;
  }

  private planBatch(matchmakers: readonly Matchmaker[], size: number, newSeed: () => number): LadderMatch[] {
    const { roles, sides } = this.rules;
    const seeds = new BatchSeeds(newSeed);
    const batch: LadderMatch[] = [];
    while (batch.length < size) {
      const matches =
        roles.length > 0 ? nextRolePairing(matchmakers, seeds, newSeed()) : nextPairing(matchmakers[0], sides, seeds);
      if (matches.length === 0) break;
      for (const { table, players } of this.evidence.comparisonsIn(matches)) matchmakers[table].book(players);
      batch.push(...matches);
    }
    return batch;
  }

  private rowOf({ bot, player, value, deviation }: Rated, table: number, state: Progress["state"]): Row {
    const role = this.rules.roles.at(table);
    return {
      team: bot.team,
      version: bot.version,
      ...(role !== undefined && { role }),
      rating: inElo(value),
      error: inElo(Z_95 * deviation),
      ...player.tally,
      is_placing: player.matches < PLACEMENT_MATCHES && state !== "resting",
    };
  }
}
