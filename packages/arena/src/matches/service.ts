// The match service: bot versions, a seed and settings in, a record out. `open.ts` chooses where the bots run.
import { InputError } from "@agon/core";
import { z } from "zod";
import { english } from "../locales/english.ts";
import type { BotVersion } from "./bot-version.ts";
import type { MatchSettings } from "./settings.ts";

export interface CheckRequest {
  readonly settings: MatchSettings;
  readonly bot: BotVersion;
  readonly seed: number;
  readonly seats: readonly number[];
  /** With 0, the bot only has to start. */
  readonly steps: number;
  /** Whether breaking a rule of the original contest is only a warning. */
  readonly isLenient?: boolean;
}

export interface MatchRequest {
  readonly settings: MatchSettings;
  readonly seed: number;
  /** By seat. */
  readonly bots: readonly BotVersion[];
}

export const checkResultSchema = z.object({
  /** The roles in which it may play. Empty if it fails. */
  roles: z.array(z.string()),
  problems: z.array(z.string()),
  warnings: z.array(z.string()),
  /** Which of its files is the bot. */
  chosen: z.string().optional(),
  is_starter: z.boolean().optional(),
  /** The commands that built it, with what they printed. */
  build_log: z.string().optional(),
  /** Only where each role has its own program, so that starting in one seat says nothing of another. */
  passed_seats: z.array(z.int().nonnegative()).optional(),
});
export type CheckResult = z.infer<typeof checkResultSchema>;

/** All that standings need of a match. The lists are by seat. */
export interface MatchRecord {
  readonly seed: number;
  readonly bots: readonly string[];
  readonly teams: readonly number[];
  readonly scores: readonly number[];
  readonly ranks: readonly number[];
  readonly statuses: readonly string[];
  /** The same for two matches in which the same bots did the same things in the same world. */
  readonly fingerprint: string;
  /** The same, whoever the bots were. Records that an earlier Agon made lack it. */
  readonly moves?: string;
  /** The outcome's `reason`. Records that an earlier Agon made lack it too. */
  readonly ending?: string;
}

export const matchRecordSchema: z.ZodType<MatchRecord> = z
  .object({
    seed: z.int().nonnegative(),
    bots: z.array(z.string()),
    teams: z.array(z.number()),
    scores: z.array(z.number()),
    ranks: z.array(z.int().nonnegative()),
    statuses: z.array(z.string()),
    fingerprint: z.string(),
    moves: z.string().optional(),
    ending: z.string().optional(),
  })
  .refine(
    ({ bots, teams, scores, ranks, statuses }) =>
      [teams, scores, ranks, statuses].every(({ length }) => length === bots.length),
    "its lists differ in length",
  );

export interface WorkerStatus {
  /** Their names. Undefined if the Redis server does not list its clients. */
  readonly workers: readonly string[] | undefined;
  /** The requests that no worker has taken yet. */
  readonly waiting: number;
}

/**
 * A bot's failure is a result: a check that it did not pass, or a match that it forfeited. A machine's failure is tried
 * again, and ends in a `MachineError` if it does not go away.
 */
export interface MatchService {
  /** How many requests to keep open, so that it is never idle. */
  readonly capacity: number;
  /** Builds the bot, and plays it against a built-in one. */
  check(request: CheckRequest): Promise<CheckResult>;
  /** Builds the bots if need be. It settles once the replay, if one is wanted, is whole in its file. */
  play(request: MatchRequest, replayPath?: string): Promise<MatchRecord>;
  /** Only where workers run the bots. */
  status?(): Promise<WorkerStatus>;
  close(): Promise<void>;
}

/** How often one machine tries one request. */
export const MAX_ATTEMPTS = 3;

export const botsOf = (request: CheckRequest | MatchRequest): readonly BotVersion[] =>
  "bot" in request ? [request.bot] : request.bots;

/** A request kept failing for a reason that lies with the machines. No bot has lost anything by it. */
export class MachineError extends InputError {
  override name = "MachineError";

  constructor(request: CheckRequest | MatchRequest, problem: string, options?: ErrorOptions) {
    const names = botsOf(request)
      .map(({ name }) => name)
      .join(" and ");
    const code = "bot" in request ? "machine.checkGivenUp" : "machine.matchGivenUp";
    super(english(code, { names, seed: request.seed, problem }), options);
  }
}
