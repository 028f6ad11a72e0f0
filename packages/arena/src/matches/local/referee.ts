import { type Bot, type Fault, InputError, type MatchOptions, runMatch } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import { BotLoader, type LoadedBot, type LoaderOptions } from "../../bots/loader.ts";
import { checkBot } from "../../checks/check-bot.ts";
import type { SeatTrial } from "../../checks/seat-trial.ts";
import { saveFile } from "../../files/output-file.ts";
import { MACHINE_FAULT } from "../../process/spawn.ts";
import type { CheckRequest, CheckResult, MatchRecord, MatchRequest } from "../service.ts";
import { configFor, type MatchSettings } from "../settings.ts";
import { RecordBuilder, ReplayRecorder } from "./recorder.ts";
import { failedBot, forfeitOnStartFailure } from "./start-failure.ts";
import { verifiedRecord } from "./verify.ts";

/** A compiler's first errors are the ones that matter, so a longer log loses its end. */
const MAX_BUILD_LOG_LENGTH = 16_384;

export interface BuildResult extends Omit<LoadedBot, "bot"> {
  readonly log?: string;
  /** Why there is no bot to play. */
  readonly failure?: string;
}

/** With the details that an author is shown, and that a tournament neither sends nor keeps. */
export interface DetailedCheckResult extends CheckResult {
  readonly trials: readonly SeatTrial[];
}

export interface SeatedBot {
  readonly name: string;
  readonly spec: string;
  /** With this, the seat forfeits. */
  readonly buildFailure?: string;
}

/** Builds, checks, plays and verifies under one set of settings, in a thread. A `spec` is a bot as the loader takes it. */
export class Referee {
  private readonly builder: BotLoader;
  private readonly loader: BotLoader;
  private readonly machineFaults: Fault[] = [];
  private buildLog = "";

  constructor(
    private readonly host: GameHost,
    private readonly settings: MatchSettings,
    private readonly options: LoaderOptions,
  ) {
    const shared = { ...options, flags: settings.flags, config: settings.configs[0] };
    const buildLog = (text: string): void => {
      this.buildLog += text.slice(0, MAX_BUILD_LOG_LENGTH - this.buildLog.length);
    };
    this.builder = new BotLoader(host, { ...shared, buildLog });
    this.loader = new BotLoader(host, { ...shared, prebuilt: true });
  }

  async build(spec: string): Promise<BuildResult> {
    this.buildLog = "";
    try {
      const { warnings, violations, seatFailures } = await this.builder.load(spec);
      return { warnings, violations, seatFailures, log: this.buildLog };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { warnings: [], violations: [], failure: error.message, log: this.buildLog };
    }
  }

  async check(
    { bot, seed, seats, steps, isLenient }: CheckRequest,
    spec: string,
    buildResult: BuildResult,
  ): Promise<DetailedCheckResult> {
    const prebuilt = await this.load(spec, bot.name);
    const { violations, seatFailures = prebuilt.seatFailures } = buildResult;
    const warnings = [...new Set([...buildResult.warnings, ...prebuilt.warnings, ...(isLenient ? violations : [])])];
    const loaded = { ...prebuilt, seatFailures, violations: isLenient ? [] : violations };
    const { game } = this.host;
    const options = this.matchOptions(seed);
    const config = game.resolve(options.config, seed, this.settings.seats);
    const found = await checkBot(this.host, loaded, seats, steps, { ...options, config });
    this.throwIfMachineFailed();
    return {
      roles: [...found.roles],
      problems: [...found.problems],
      warnings: [...warnings, ...found.warnings],
      chosen: loaded.chosen,
      is_starter: loaded.isStarter,
      ...(seatFailures && {
        passed_seats: found.trials.flatMap(({ seat, role }) => (found.roles.includes(role) ? seat : [])),
      }),
      trials: found.trials,
    };
  }

  async play(seed: number, seated: readonly SeatedBot[], replayPath?: string): Promise<MatchRecord> {
    const bots: Bot[] = [];
    for (const { name, spec, buildFailure } of seated) {
      const isBuilt = buildFailure === undefined;
      bots.push(isBuilt ? forfeitOnStartFailure((await this.load(spec, name)).bot) : failedBot(name, buildFailure));
    }
    const options = { ...this.matchOptions(seed), loadLimitMs: Number.POSITIVE_INFINITY };
    const [builder, recorder] = [new RecordBuilder(), new ReplayRecorder()];
    const result = await runMatch(this.host.game, bots, options, replayPath ? [builder, recorder] : [builder]);
    this.throwIfMachineFailed();
    if (replayPath) saveFile(replayPath, recorder.packed());
    return builder.record(result);
  }

  /** Keeps a worker's replay if it is valid, and otherwise says what is wrong with it. */
  async verify(
    request: MatchRequest,
    file: Uint8Array,
    replayPath?: string,
  ): Promise<MatchRecord | { problem: string }> {
    let record: MatchRecord;
    try {
      record = verifiedRecord(this.host, request, file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { problem: error.message };
    }
    if (replayPath) saveFile(replayPath, file);
    return record;
  }

  private matchOptions(seed: number): MatchOptions {
    const { host, settings, options } = this;
    const config = configFor(host, settings, seed);
    return { seed, config, timeControl: settings.time_control, signal: options.signal };
  }

  private async load(spec: string, name: string): Promise<LoadedBot> {
    const loaded = await this.loader.load(spec, { reuse: true });
    const { bot } = loaded;
    const connect: Bot["connect"] = (start, inbox, match) => {
      const fault = (cause: Fault): void => {
        if (cause.status === MACHINE_FAULT) this.machineFaults.push(cause);
        inbox.fault(cause);
      };
      return bot.connect(start, { ...inbox, fault }, match);
    };
    return { ...loaded, bot: { ...bot, name, connect } };
  }

  /** A process that the system could not start must not cost its bot the check or the match. */
  private throwIfMachineFailed(): void {
    const [fault] = this.machineFaults.splice(0);
    if (fault) throw new Error(fault.message);
  }
}
