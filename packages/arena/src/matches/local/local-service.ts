import { pathToFileURL } from "node:url";
import { InputError } from "@agon/core";
import { messageOf } from "@agon/core/input";
import escapeStringRegexp from "escape-string-regexp";
import { english } from "../../locales/english.ts";
import { realPath } from "../../sandbox/paths.ts";
import type { BotStore } from "../../submissions/bot-store.ts";
import type { BotSource, BotVersion } from "../bot-version.ts";
import {
  type CheckRequest,
  type CheckResult,
  MAX_ATTEMPTS,
  MachineError,
  type MatchRecord,
  type MatchRequest,
  type MatchService,
} from "../service.ts";
import type { MatchSettings } from "../settings.ts";
import type { BuildResult, DetailedCheckResult, SeatedBot } from "./referee.ts";
import { programOf, specOf } from "./stored-bots.ts";
import { type MachineOptions, ThreadPool } from "./thread-pool.ts";

/** Runs bots on this machine's threads, and builds each of them once. */
export class LocalMatchService implements MatchService {
  readonly capacity: number;
  private readonly pool: ThreadPool;
  /** By bot and settings, as a build's warnings depend on those. */
  private readonly builds = new Map<string, Promise<BuildResult>>();
  private readonly builtSpecs = new Set<string>();

  constructor(
    options: MachineOptions,
    private readonly botStore: BotStore,
  ) {
    this.pool = new ThreadPool(options);
    // One request waits for each that runs, so that a thread has its next while the last is being stored.
    this.capacity = 2 * options.jobs;
  }

  async check(request: CheckRequest): Promise<CheckResult> {
    const { trials, ...result } = await this.checkInDetail(request);
    const failures = trials.flatMap((trial) =>
      trial.problems.map((problem) => english("reason.inSeat", { seat: trial.seat, problem })),
    );
    return { ...result, problems: [...result.problems, ...failures] };
  }

  async checkInDetail(request: CheckRequest): Promise<DetailedCheckResult> {
    const { settings, bot, steps } = request;
    let log: string | undefined;
    const result = await this.withRetries(request, async (): Promise<DetailedCheckResult> => {
      try {
        const built = await this.build(settings, bot.source, steps > 0);
        log = built.log;
        if (built.failure !== undefined) throw new InputError(built.failure);
        return await this.pool.call(settings, "check", request, specOf(this.botStore, bot.source), built);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { roles: [], problems: [error.message], warnings: [], trials: [] };
      }
    });
    if (bot.source.kind === "bundle") this.botStore.setBuilt(bot.source.hash, result.roles.length > 0);
    const { problems, warnings, trials } = result;
    const reword = (message: string): string => this.withoutStorePaths(message, bot);
    return {
      ...result,
      problems: problems.map(reword),
      warnings: warnings.map(reword),
      ...(log && { build_log: reword(log) }),
      trials: trials.map((trial) => ({ ...trial, problems: trial.problems.map(reword) })),
    };
  }

  play(request: MatchRequest, replayPath?: string): Promise<MatchRecord> {
    const { settings, seed, bots } = request;
    return this.withRetries(request, async () => {
      const seated = await Promise.all(bots.map((bot) => this.prepareSeat(settings, bot)));
      return this.pool.call(settings, "play", seed, seated, replayPath);
    });
  }

  hasBuilt(source: BotSource): boolean {
    return this.builtSpecs.has(programOf(this.botStore, source));
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  /**
   * A bot's failure is returned as a result, and a user's mistake throws an `InputError`. Any other error is the
   * machine's, such as a thread that died.
   */
  private async withRetries<Result>(request: CheckRequest | MatchRequest, job: () => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await job();
      } catch (error) {
        if (error instanceof InputError || this.pool.isClosed) throw error;
        if (attempt === MAX_ATTEMPTS) throw new MachineError(request, messageOf(error), { cause: error });
      }
    }
  }

  private async prepareSeat(settings: MatchSettings, bot: BotVersion): Promise<SeatedBot> {
    const { name, source } = bot;
    const spec = specOf(this.botStore, source);
    try {
      if (source.kind === "builtin" || this.hasBuilt(source)) return { name, spec };
      const { failure } = await this.build(settings, source, false);
      if (failure !== undefined) throw new InputError(failure);
      return { name, spec };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { name, spec, buildFailure: this.withoutStorePaths(error.message, bot) };
    }
  }

  /** Two bots with the same content share a folder, and so one build. An earlier run's will do if no warnings are wanted. */
  private async build(settings: MatchSettings, source: BotSource, needsWarnings: boolean): Promise<BuildResult> {
    const spec = programOf(this.botStore, source);
    const key = JSON.stringify([spec, settings]);
    let build = this.builds.get(key);
    if (!build) {
      const isBuilt = source.kind === "bundle" && this.botStore.isBuilt(source.hash);
      if (source.kind === "bundle" && !isBuilt) this.botStore.unpack(source.hash);
      if (!isBuilt || needsWarnings) {
        build = this.pool.call(settings, "build", spec);
        this.builds.set(key, build);
        build.catch(() => this.builds.delete(key));
      }
    }
    const result = (await build) ?? { warnings: [], violations: [] };
    if (result.failure === undefined) this.builtSpecs.add(spec);
    else this.builds.delete(key);
    return result;
  }

  /** The bot's author knows it by its own paths, and not by where the store keeps it. */
  private withoutStorePaths(message: string, { name, source }: BotVersion): string {
    if (source.kind !== "bundle") return message;
    const folder = this.botStore.folderOf(source.hash);
    const spellings = [folder, realPath(folder)].flatMap((path) => [path, pathToFileURL(path).pathname]);
    // A match runs from a copy, whose path is this one below another root.
    const mention = new RegExp(`[^\\s"'(=]{0,200}?(?:${spellings.map(escapeStringRegexp).join("|")})([\\\\/])?`, "g");
    return message.replace(mention, (_, slash) => (slash ? "" : name));
  }
}
