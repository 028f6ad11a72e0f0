import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Bot, InputError, type StartMessage } from "@agon/core";
import { builtInBot, type GameHost, type HostFlags, type LaunchContext, type ProcessSpec } from "@agon/core/host";
import { closestName, withErrorContext } from "@agon/core/input";
import { isFile } from "../files/is-file.ts";
import { fileError } from "../files/read.ts";
import { english } from "../locales/english.ts";
import type { Spawn } from "../process/spawn.ts";
import { UNCONFINED } from "../sandbox/confinement.ts";
import { scriptKind } from "../submissions/candidates.ts";
import { nameOf, namesByRole } from "../submissions/choice-warnings.ts";
import { workingFolder } from "../submissions/layout.ts";
import type { Command } from "../submissions/manifest.ts";
import { noBotFound } from "../submissions/no-bot-message.ts";
import { isScript, sourceAt, TOO_LARGE } from "../submissions/source-file.ts";
import { isStarter } from "../submissions/starters.ts";
import { type BotByRole, loadByRole } from "./by-role.ts";
import { commandSpec } from "./command.ts";
import { cppBuild, cppProgram } from "./cpp.ts";
import { withEngine } from "./engine.ts";
import { type FoundBot, findBot, sdkFolderIn, unpacked } from "./folder.ts";
import { commandHint, encodingHint, neighbourHint, unlinkedHint } from "./hints.ts";
import { type Isolation, Isolator } from "./isolator.ts";
import { programOfRole } from "./make.ts";
import { monitored } from "./monitored.ts";
import { protocolBot } from "./protocol/protocol-bot.ts";
import { Python } from "./python.ts";
import { parseSpec, withParams } from "./spec.ts";
import { BotTools } from "./tools.ts";
import { adjustWindowsCommand } from "./windows-command.ts";

const MODULE_HOST = fileURLToPath(new URL("./module-host.js", import.meta.url));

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
  /** Folders and programs for the sandbox to show, besides the toolchains that it knows. */
  readonly toolchains?: readonly string[];
  /** Skips builds and inspection, for a bot that another loader has been over. */
  readonly prebuilt?: boolean;
  /**
   * In lock step, charges bots the CPU time of all their processes in place of wall time, and pauses them between turns.
   * It has no effect where the system does not report CPU time.
   */
  readonly chargeCpuTime?: boolean;
  /** Starts a seat's program in place of the usual way, as a `DebugSession` does. It applies only without isolation. */
  readonly spawn?: Spawn;
  readonly signal?: AbortSignal;
  /** Hears of builds, which can take a while. */
  progress?(message: string): void;
  /** Hears the command of each build, and what it prints. */
  buildLog?(text: string): void;
}

export interface LoadedBot extends BotByRole {
  readonly warnings: readonly string[];
  /** The contest's rules that it breaks. */
  readonly violations: readonly string[];
  /** Which file of a folder or an archive is the bot, in words. */
  readonly chosen?: string;
  /** Whether it is a starter as `agon new` writes it. */
  readonly isStarter?: boolean;
}

/** One bot on its way from a name on the command line to something that can take a seat. */
interface Loading {
  readonly name: string;
  readonly context: LaunchContext & { readonly tools: BotTools };
  readonly isPrebuilt: boolean;
  /** Where it runs, if not in the user's working folder. */
  readonly cwd?: string;
  /** The top of its submission, unless that is one file. */
  readonly root?: string;
  /** Set where this is the program of one role, and its submission has another for the other role. */
  readonly role?: string;
  /** By what they run. The roles of a manifest share its build. */
  readonly builds: Map<string, Promise<unknown>>;
}

/** Finds, builds and looks over the bots of one game. Each failure is an `InputError` that names the bot. */
export class BotLoader {
  private readonly python: Python;
  private readonly isolator: Isolator;
  /** By spec, without parameters. */
  private readonly built = new Map<string, LoadedBot>();

  constructor(
    private readonly host: GameHost,
    private readonly options: LoaderOptions = {},
  ) {
    this.python = new Python(options.python, options.signal);
    const packages = [fileURLToPath(options.packagesUrl ?? import.meta.url), host.starters];
    this.isolator = new Isolator(
      options.isolation ?? "none",
      this.python,
      packages,
      options.toolchains,
      options.signal,
    );
  }

  /**
   * `spec` is a built-in bot's name, a file, a folder, an archive, `contest:<path>` or `cmd:<command line>`. All but the
   * last may end in parameters, as in `bot.py:depth=3`. With `reuse`, a bot that this loader has built before is not
   * read or built again, whatever its parameters were.
   */
  async load(spec: string, { reuse = false } = {}): Promise<LoadedBot> {
    const builtIn = builtInBot(this.host.bots, spec);
    if (builtIn) return { bot: builtIn, warnings: [], violations: [] };
    const { base, params } = parseSpec(spec);
    const loaded = (reuse && this.built.get(base)) || (await this.loadProgram(base));
    this.built.set(base, loaded);
    return { ...loaded, bot: withParams(loaded.bot, params) };
  }

  private async loadProgram(spec: string): Promise<LoadedBot> {
    const warnings: string[] = [];
    const violations: string[] = [];
    const [, prefix = "", typed] = /^(cmd:|contest:)?(.*)$/s.exec(spec) as RegExpExecArray;
    const copy = prefix === "cmd:" ? undefined : await unpacked(this.host, typed);
    const isAlone =
      prefix === "" && isFile(typed) && (copy !== undefined || (this.options.isolation ?? "none") !== "none");
    const remarks = [copy?.warnings ?? [], (isAlone && neighbourHint(typed)) || []].flat();
    // No other loader has built this one's copy.
    const isPrebuilt = Boolean(this.options.prebuilt) && !copy;
    const isolated = await this.isolator.isolate(copy ? prefix + copy.folder : spec);
    const { spawn = UNCONFINED.spawn } = this.options;
    const confinement = isolated.confinement === UNCONFINED ? { ...UNCONFINED, spawn } : isolated.confinement;
    const tools = new BotTools(confinement, this.python, { ...this.options, prebuilt: isPrebuilt });
    const context: Loading["context"] = {
      tools,
      flags: this.options.flags ?? {},
      config: this.options.config ?? {},
      warn: (message) => warnings.push(message),
      violation: (message) => violations.push(message),
    };
    for (const remark of remarks) context.warn(`${spec}: ${remark}`);
    try {
      const { bot, ...choice } = await this.fromSpec(isolated.spec, {
        name: spec,
        context,
        isPrebuilt,
        builds: new Map(),
      });
      return {
        bot: monitored(withEngine(bot, this.host), tools, this.options.chargeCpuTime),
        warnings,
        violations,
        ...choice,
      };
    } catch (error) {
      if (error instanceof Error && "syscall" in error) throw fileError(spec, error);
      // What was warned of may well be the cause.
      throw error instanceof InputError && warnings.length > 0
        ? new InputError([error.message, ...warnings].join("\n"))
        : error;
    }
  }

  private async fromSpec(spec: string, loading: Loading): Promise<Omit<LoadedBot, "warnings" | "violations">> {
    if (spec.startsWith("cmd:")) {
      const line = spec.slice("cmd:".length).trim();
      if (line === "") throw new InputError(english("bot.emptyCommand"));
      return { bot: this.fromCommand(line, loading) };
    }
    const isContest = spec.startsWith("contest:");
    const path = this.locate(isContest ? spec.slice("contest:".length) : spec, loading);
    if (isContest)
      return { bot: await this.fromContestSdk(isFile(path) ? path : sdkFolderIn(this.host, path), loading) };
    if (isFile(path))
      return { bot: await this.fromFile(path, loading), isStarter: isStarter(this.host, sourceAt(path)) };

    const found = withErrorContext(loading.name, () => findBot(this.host, path));
    for (const warning of found.warnings) loading.context.warn(`${loading.name}: ${warning}`);
    const { roleBots } = found;
    if (roleBots) {
      const roles = this.host.rolesRatedApart ?? [];
      const loaders = roleBots.map(
        (bot, seat) => () => this.fromFolder(path, { ...found, bot }, { ...loading, role: roles[seat] }),
      );
      const isStarter = roleBots.every((bot) => bot.isStarter);
      return { ...(await loadByRole(loading.name, loaders)), chosen: namesByRole(roleBots, roles), isStarter };
    }
    const chosen = found.bot.isStarter ? english("choice.starter", { bot: nameOf(found.bot) }) : nameOf(found.bot);
    return { bot: await this.fromFolder(path, found, loading), chosen, isStarter: found.bot.isStarter };
  }

  private locate(typed: string, loading: Loading): string {
    const path = resolve(loading.cwd ?? "", typed);
    if (typed !== "" && existsSync(path)) {
      loading.context.tools.confinement.checkPath(path);
      return path;
    }
    const builtIn = Object.keys(this.host.bots);
    const folder = dirname(path);
    const neighbours = existsSync(folder) && !isFile(folder) ? readdirSync(folder) : [];
    const meant = closestName(basename(typed), [...builtIn, ...neighbours]);
    const advice = meant ? english("bot.meant", { meant }) : english("bot.builtIn", { builtIn: builtIn.join(", ") });
    throw new InputError(english("bot.notFound", { name: loading.name, typed: JSON.stringify(typed), advice }));
  }

  private async fromContestSdk(path: string, loading: Loading): Promise<Bot> {
    const { contestLauncher, pythonAdapter, game } = this.host;
    if (contestLauncher) {
      await this.python.search();
      const bot = await contestLauncher.launch(path, loading.name, loading.context);
      // For each match, the game may copy from the bot's folder as the build has left it.
      loading.context.tools.confinement.checkLinks();
      return { ...bot, needsEarlierTurns: true };
    }
    const code = pythonAdapter ? "bot.noSdkButAdapter" : "bot.noSdk";
    throw new InputError(english(code, { name: loading.name, game: game.id, defines: pythonAdapter?.defines }));
  }

  private async fromFile(path: string, loading: Loading, isKnownScript = false): Promise<Bot> {
    const source = sourceAt(path);
    if (!isScript(path)) {
      const code = this.host.contestLauncher ? "hint.runAsCommandOrContest" : "hint.runAsCommand";
      const asProgram = english(code, { name: loading.name });
      throw new InputError(`${loading.name}: ${noBotFound(this.host, [source])}\n${asProgram}`);
    }
    if (source.isTooLarge) throw new InputError(`${loading.name}: ${TOO_LARGE}`);
    const isPython = source.language === "python";
    const kind = isKnownScript ? "script" : scriptKind(this.host, source);
    if (kind === undefined && this.host.contestLauncher?.recognisesFile?.(path))
      return this.fromContestSdk(path, loading);
    if (isPython) await this.python.search();
    if (kind === "script") {
      const spec = isPython ? this.python.tool(path, []) : { command: process.execPath, args: [path] };
      return protocolBot(loading.name, loading.context.tools, () => ({ ...spec, cwd: loading.cwd }));
    }
    if (isPython) {
      // The original contests never started a bot in the middle of a match.
      const needsEarlierTurns = !source.definesBot() && source.definesBot(this.host.pythonAdapter);
      return { ...(await this.fromPythonFile(path, loading)), needsEarlierTurns };
    }
    const args = [MODULE_HOST, path, this.options.packagesUrl ?? import.meta.url];
    return protocolBot(loading.name, loading.context.tools, () => ({
      command: process.execPath,
      args,
      cwd: loading.cwd,
    }));
  }

  private async fromPythonFile(path: string, { name, context, cwd, root, isPrebuilt }: Loading): Promise<Bot> {
    const adapter = this.host.pythonAdapter;
    this.python.executable();
    if (!isPrebuilt) await adapter?.inspect?.(path, context);
    const launch = {
      path,
      root,
      adapter: adapter?.module,
      defines: adapter?.defines,
      options: adapter?.options?.(context.flags),
    };
    return protocolBot(name, context.tools, (start: StartMessage) => this.python.hosted(launch, start.bot_seed, cwd), {
      graceMs: adapter?.graceMs,
    });
  }

  private async fromFolder(root: string, { bot, roleBots, sources }: FoundBot, outer: Loading): Promise<Bot> {
    const loading = { ...outer, root, cwd: join(root, bot.folder) };
    const path = this.locate(join(root, bot.path), loading);
    switch (bot.kind) {
      case "manifest":
        return this.fromManifest({ bot, sources }, loading);
      case "sdk":
        return this.fromContestSdk(path, loading);
      case "makefile": {
        const isShared = roleBots?.every((other) => other.path === bot.path);
        const pick = isShared && loading.role ? programOfRole(this.host, loading.role) : undefined;
        return this.fromCommand([await loading.context.tools.make(loading.cwd, pick)], loading);
      }
      case "cpp": {
        const program = cppProgram(loading.role);
        await this.build(cppBuild(root, bot, sources, this.host.starters, program), loading, () =>
          encodingHint(sources),
        );
        return this.fromCommand([program], loading);
      }
      default:
        return this.fromFile(path, { ...loading, cwd: workingFolder(root, bot.path, sources) }, bot.kind === "script");
    }
  }

  private async fromManifest(
    { bot: { path, manifest }, sources }: Omit<FoundBot, "warnings">,
    outer: Loading & { cwd: string },
  ): Promise<Bot> {
    if (manifest instanceof InputError) throw new InputError(`${join(outer.name, path)}: ${manifest.message}`);
    await this.python.search();
    const adjusted = (given: Command): Command =>
      adjustWindowsCommand(given, outer.cwd, () => this.python.executable());
    if (manifest?.build) {
      const build = adjusted(manifest.build);
      await this.build(
        commandSpec(build, outer.cwd),
        outer,
        (error) => encodingHint(sources) ?? this.hintFor(build, outer) ?? unlinkedHint(error, build, sources),
      );
    }
    const loading = { ...outer, name: manifest?.name ?? outer.name };
    const command = adjusted(manifest?.command ?? []);
    const isBotFile = typeof command === "string" && isScript(command) && isFile(resolve(loading.cwd, command));
    const isSpec = typeof command === "string" && (isBotFile || /^(cmd|contest):/.test(command));
    return isSpec ? (await this.fromSpec(command, loading)).bot : this.fromCommand(command, loading);
  }

  private fromCommand(command: Command, loading: Loading): Bot {
    const hint = (): string | undefined => this.hintFor(command, loading);
    return protocolBot(loading.name, loading.context.tools, () => commandSpec(command, loading.cwd), { hint });
  }

  private async build(
    spec: ProcessSpec,
    loading: Loading,
    hint?: (error: string) => string | undefined,
  ): Promise<void> {
    if (loading.isPrebuilt) return;
    const key = JSON.stringify(spec);
    if (!loading.builds.has(key)) {
      this.options.progress?.(english("bot.building", { name: loading.name }));
      loading.builds.set(key, loading.context.tools.build(spec));
    }
    await loading.builds.get(key)?.catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        [english("bot.didNotBuild", { name: loading.name, cause: error.message }), hint?.(error.message) ?? []]
          .flat()
          .join("\n"),
      );
    });
  }

  private hintFor(command: Command, { cwd = "", context }: Loading): string | undefined {
    return commandHint(this.host, command, cwd, (path) => context.tools.confinement.checkPath(path));
  }
}
