import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "@agon/core";
import { ANALYSIS_ENDING } from "@agon/core/host";
import type { MatchSummary } from "@agon/core/tournament";
import { saveFile } from "../files/output-file.ts";
import { fileError } from "../files/read.ts";
import { english } from "../locales/english.ts";
import { isJunk } from "../submissions/junk.ts";
import { replayPathOf } from "../tournaments/schedule.ts";
import { REPLAY_FOLDER } from "../tournaments/storage/layout.ts";
import { tryLock } from "../tournaments/storage/lock.ts";
import { type Comparison, conclusionOf, type PlayedMatch, withoutRecord } from "./comparison.ts";
import type { CompareOptions } from "./options.ts";
import {
  COMPARISON_FILE,
  COMPARISON_FORMAT,
  COMPARISON_LOCK_FILE,
  COMPARISON_VERSION,
  hasComparison,
  readComparison,
  type StoredComparison,
} from "./stored.ts";

/** The file lists every match, so writing it after each seed would take longer than quick matches do. */
const SAVE_EVERY_MS = 1000;

/** A folder that is not there counts as empty, and so does one with only junk and this lock in it. */
export function requireEmptyFolder(folder: string, lockFile: string): void {
  try {
    const other = existsSync(folder) && readdirSync(folder).find((name) => !isJunk(name) && name !== lockFile);
    if (other) throw new InputError(english("compare.folderInUse", { folder, other }));
  } catch (error) {
    throw fileError(folder, error);
  }
}

/** A folder will do if it is new or empty, or holds an earlier comparison of the same bots. */
export function requireUsableFolder(folder: string, { conditions, newBot, oldBot, against }: CompareOptions): void {
  if (hasComparison(folder)) {
    const { game, summary } = readComparison(folder);
    const hasSameBots = summary.new_bot === newBot && summary.old_bot === oldBot;
    if (game === conditions.game && hasSameBots && summary.against === (against ?? null)) return;
    throw new InputError(english("compare.otherComparison", { folder }));
  }
  requireEmptyFolder(folder, COMPARISON_LOCK_FILE);
}

/** Keeps the matches of a comparison that is running. A match's id is its number, from 1. */
export class ComparisonFolder {
  private readonly matches: MatchSummary[] = [];
  private savedAt = 0;

  private constructor(
    private readonly path: string,
    private readonly options: CompareOptions,
    private comparison: Comparison,
    private readonly unlock: () => void,
  ) {}

  /** Starts the folder afresh, and keeps other runs out of it until it is closed. */
  static async open(path: string, options: CompareOptions, empty: Comparison): Promise<ComparisonFolder> {
    let unlock: (() => void) | undefined;
    try {
      mkdirSync(path, { recursive: true });
      unlock = await tryLock(resolve(path, COMPARISON_LOCK_FILE));
      if (!unlock) throw new InputError(english("compare.running", { folder: path }));
      requireUsableFolder(path, options);
      const folder = new ComparisonFolder(path, options, empty, unlock);
      folder.save(false);
      mkdirSync(join(path, REPLAY_FOLDER), { recursive: true });
      folder.removeUnlistedReplays();
      return folder;
    } catch (error) {
      unlock?.();
      throw fileError(path, error);
    }
  }

  replayPath(id: string): string {
    return resolve(this.path, replayPathOf(id));
  }

  add(matches: readonly PlayedMatch[], comparison: Comparison): void {
    this.matches.push(...matches.map(withoutRecord));
    this.comparison = comparison;
    if (performance.now() - this.savedAt >= SAVE_EVERY_MS) this.save(false);
  }

  /** Call it once no match is running. Those that were played ahead of the verdict do not count, and are not kept. */
  close(finished: boolean): void {
    try {
      this.save(finished);
      this.removeUnlistedReplays();
    } finally {
      this.unlock();
    }
  }

  /** Their analyses go with them. */
  private removeUnlistedReplays(): void {
    for (const name of readdirSync(join(this.path, REPLAY_FOLDER))) {
      const number = Number(/^\d+(?=\.jsonl\.gz$)/.exec(basename(name, ANALYSIS_ENDING)));
      if (number > this.matches.length) rmSync(join(this.path, REPLAY_FOLDER, name));
    }
  }

  private save(finished: boolean): void {
    const { conditions, newBot, oldBot, against = null, maxGames, test } = this.options;
    const { wins, draws, losses, estimate, meanScores, worstLosses } = this.comparison;
    const stored: StoredComparison = {
      format: COMPARISON_FORMAT,
      version: COMPARISON_VERSION,
      game: conditions.game,
      max_games: maxGames,
      finished,
      summary: {
        ...{ new_bot: newBot, old_bot: oldBot, against, conclusion: conclusionOf(this.comparison, test) },
        ...{ elo1: test.elo1, elo: estimate.elo, error: estimate.error, wins, draws, losses },
        mean_scores: { new_bot: meanScores.newBot, old_bot: meanScores.oldBot },
        worst_losses: worstLosses,
      },
      matches: this.matches,
    };
    saveFile(join(this.path, COMPARISON_FILE), `${JSON.stringify(stored)}\n`);
    this.savedAt = performance.now();
  }
}
