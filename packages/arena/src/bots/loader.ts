import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Bot,
  builtInBot,
  closestName,
  type GameHost,
  type HostFlags,
  InputError,
  type LaunchContext,
  type StartMessage,
} from "@agon/core";
import { fileError } from "../files/read.ts";
import { protocolBot } from "../protocol/protocol-bot.ts";
import { commandSpec, isFile } from "./command.ts";
import { chargedCpuTime } from "./cpu-time.ts";
import { BOT_FILE, evidentEntry, MANIFEST, type Manifest, readManifest } from "./folder.ts";
import { type Isolation, Isolator } from "./isolator.ts";
import { hasMakefile } from "./make.ts";
import { Python } from "./python.ts";
import { BotTools } from "./tools.ts";

const MODULE_HOST = fileURLToPath(new URL("./module-host.js", import.meta.url));
const MAX_SOURCE_BYTES = 64 * 2 ** 20;

export interface LoaderOptions {
  /** The interpreter for Python bots. */
  readonly python?: string;
  readonly flags?: HostFlags;
  /** As `LaunchContext` has it, for launchers that warn of rules that their bots do not expect. */
  readonly config?: unknown;
  /** A module URL from which `@agon/*` can be imported, for bots that have none of it installed. */
  readonly packagesUrl?: string;
  /**
   * `scratch` runs each match's bot from a copy of its own. `sandbox` runs it, its build and its inspection under
   * bubblewrap, and is an `InputError` where `sandboxProblem()` has an answer. The default is `none`.
   */
  readonly isolation?: Isolation;
  /** Skips builds and inspection, for a bot that another loader has been over. */
  readonly prebuilt?: boolean;
  /** Charges bots the CPU time of all their processes where the system reports it, in place of wall time. */
  readonly chargeCpuTime?: boolean;
  readonly signal?: AbortSignal;
  /** Hears of builds, which can take a while. */
  progress?(message: string): void;
}

export interface LoadedBot {
  readonly bot: Bot;
  readonly warnings: readonly string[];
  /** The contest's rules that it breaks. */
  readonly violations: readonly string[];
}

/** One bot on its way from a name on the command line to something that can take a seat. */
interface Job {
  readonly name: string;
  readonly context: LaunchContext & { readonly tools: BotTools };
  /** Where it runs, if not in the user's working folder. */
  readonly cwd?: string;
}

/** Finds, builds and looks over the bots of one game. Each failure is an `InputError` that names the bot. */
export class BotLoader {
  private readonly python: Python;
  private readonly isolator: Isolator;

  constructor(
    private readonly host: GameHost,
    private readonly options: LoaderOptions = {},
  ) {
    this.python = new Python(options.python);
    const packages = [fileURLToPath(options.packagesUrl ?? import.meta.url), host.starters];
    this.isolator = new Isolator(options.isolation ?? "none", this.python, packages);
  }

  /** `spec` is a built-in bot's name, a file, a folder, `cmd:<command line>` or `contest:<path>`. */
  async load(spec: string): Promise<LoadedBot> {
    const warnings: string[] = [];
    const violations: string[] = [];
    const builtIn = builtInBot(this.host.bots, spec);
    if (builtIn) return { bot: builtIn, warnings, violations };

    const isolated = this.isolator.isolate(spec);
    const tools = new BotTools(isolated.confinement, this.python, this.options);
    const context: Job["context"] = {
      tools,
      flags: this.options.flags ?? {},
      config: this.options.config ?? {},
      warn: (message) => warnings.push(message),
      violation: (message) => violations.push(message),
    };
    const bot = await this.fromSpec(isolated.spec, { name: spec, context });
    return { bot: this.options.chargeCpuTime ? chargedCpuTime(bot, tools) : bot, warnings, violations };
  }

  private async fromSpec(spec: string, job: Job): Promise<Bot> {
    if (spec.startsWith("cmd:")) {
      const line = spec.slice("cmd:".length).trim();
      if (line === "") throw new InputError("cmd: needs a command line after it");
      return protocolBot(job.name, job.context.tools, () => commandSpec(line, job.cwd));
    }
    const isContest = spec.startsWith("contest:");
    const path = this.locate(isContest ? spec.slice("contest:".length) : spec, job);
    if (isContest) return this.fromContestSdk(path, job);
    try {
      return await (isFile(path) ? this.fromFile(path, job) : this.fromFolder(path, job));
    } catch (error) {
      throw error instanceof Error && "syscall" in error ? fileError(spec, error) : error;
    }
  }

  private locate(typed: string, job: Job): string {
    const path = resolve(job.cwd ?? "", typed);
    if (typed !== "" && existsSync(path)) {
      job.context.tools.confinement.checkPath(path);
      return path;
    }
    const builtIn = Object.keys(this.host.bots);
    const folder = dirname(path);
    const neighbours = existsSync(folder) && !isFile(folder) ? readdirSync(folder) : [];
    const meant = closestName(basename(typed), [...builtIn, ...neighbours]);
    const cure = meant ? `Did you mean "${meant}"?` : `The built-in bots are ${builtIn.join(", ")}.`;
    throw new InputError(
      `the bot ${job.name} was not found: there is no file or folder ${JSON.stringify(typed)}. ${cure}`,
    );
  }

  private async fromContestSdk(path: string, job: Job): Promise<Bot> {
    const { contestLauncher, pythonAdapter, game } = this.host;
    if (contestLauncher) {
      const bot = await contestLauncher.launch(path, job.name, job.context);
      // For each match, the game may copy from the bot's folder as the build has left it.
      job.context.tools.confinement.checkLinks();
      return bot;
    }
    const cure = pythonAdapter ? ` Name the file with ${pythonAdapter.defines} without "contest:".` : "";
    throw new InputError(`${job.name}: the ${game.id} contest had no SDK programs.${cure}`);
  }

  private async fromFile(path: string, job: Job): Promise<Bot> {
    if (!BOT_FILE.test(path)) {
      const sdk = this.host.contestLauncher ? `, or contest:${job.name} if it is built on the contest's SDK` : "";
      throw new InputError(
        `${job.name}: a bot file ends in .py, .ts, .js or .mjs. Run a program as cmd:${job.name}${sdk}.`,
      );
    }
    if (statSync(path).size > MAX_SOURCE_BYTES) {
      throw new InputError(`${job.name}: it is larger than the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MB`);
    }
    if (/\.py$/i.test(path)) return this.fromPythonFile(path, job);
    const args = [MODULE_HOST, path, this.options.packagesUrl ?? import.meta.url];
    return protocolBot(job.name, job.context.tools, () => ({ command: process.execPath, args, cwd: job.cwd }));
  }

  private async fromPythonFile(path: string, { name, context, cwd }: Job): Promise<Bot> {
    const adapter = this.host.pythonAdapter;
    this.python.find();
    if (!this.options.prebuilt) await adapter?.inspect?.(path, context);
    const launch = {
      path,
      adapter: adapter?.module,
      defines: adapter?.defines,
      options: adapter?.options?.(context.flags),
    };
    return protocolBot(
      name,
      context.tools,
      (start: StartMessage) => this.python.hosted(launch, start.bot_seed, cwd),
      adapter?.graceMs,
    );
  }

  private async fromFolder(folder: string, outer: Job): Promise<Bot> {
    const job = { ...outer, cwd: folder };
    job.context.tools.confinement.checkPath(join(folder, MANIFEST));
    const manifest = readManifest(folder);
    if (manifest) return this.fromManifest(manifest, { ...job, name: manifest.name ?? job.name });
    if (this.host.contestLauncher?.recognises(folder)) return this.fromContestSdk(folder, job);
    if (!hasMakefile(folder)) return this.fromFile(this.locate(evidentEntry(folder), job), job);
    const program = await job.context.tools.make(folder);
    return protocolBot(job.name, job.context.tools, () => ({ command: program, args: [], cwd: folder }));
  }

  private async fromManifest({ command, build }: Manifest, job: Job & { cwd: string }): Promise<Bot> {
    if (build && !this.options.prebuilt) {
      this.options.progress?.(`building ${job.name}`);
      await job.context.tools.run(commandSpec(build, job.cwd)).catch((error: unknown) => {
        throw error instanceof InputError
          ? new InputError(`the bot ${job.name} did not build: ${error.message}`)
          : error;
      });
    }
    if (typeof command === "string") {
      const isBotFile = BOT_FILE.test(command) && isFile(resolve(job.cwd, command));
      if (isBotFile || /^(cmd|contest):/.test(command)) return this.fromSpec(command, job);
    }
    return protocolBot(job.name, job.context.tools, () => commandSpec(command, job.cwd));
  }
}
