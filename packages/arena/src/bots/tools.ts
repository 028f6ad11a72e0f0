import { dirname } from "node:path";
import type { HostTools } from "@agon/core/host";
import { makeTemporaryFolder, removeFolder } from "../files/temporary.ts";
import { english } from "../locales/english.ts";
import { watchIdle } from "../process/idle.ts";
import type { Spawn } from "../process/spawn.ts";
import type { Confinement } from "../sandbox/confinement.ts";
import { madeProgram, type PickProgram } from "./make.ts";
import type { Python } from "./python.ts";
import { runJob } from "./run-job.ts";

interface ToolOptions {
  readonly prebuilt?: boolean;
  readonly signal?: AbortSignal;
  progress?(message: string): void;
  buildLog?(text: string): void;
}

/** The operating system, as one bot and the game that starts it may use it. Each tool works apart from the object. */
export class BotTools implements HostTools {
  /** Set while the bot takes a seat, to start that seat's program. */
  spawnForSeat: Spawn | undefined;

  constructor(
    readonly confinement: Confinement,
    private readonly python: Python,
    private readonly options: ToolOptions,
  ) {}

  readonly spawn: HostTools["spawn"] = (spec, events) => (this.spawnForSeat ?? this.confinement.spawn)(spec, events);

  readonly run: HostTools["run"] = (spec) => runJob(this.confinement.spawnJob, spec, this.options.signal);

  /** `run` for a build, whose output its author may want to read. */
  readonly build: HostTools["run"] = (spec) => {
    const { signal, buildLog } = this.options;
    buildLog?.(`$ ${[spec.command, ...spec.args].join(" ")}\n`);
    return runJob(this.confinement.spawnJob, spec, signal, buildLog);
  };

  readonly make = async (folder: string, pick?: PickProgram): Promise<string> => {
    if (!this.options.prebuilt) {
      this.options.progress?.(english("bot.buildingWithMake", { folder }));
      await this.build({ command: "make", args: [], cwd: folder });
    }
    const program = madeProgram(folder, pick);
    this.confinement.checkPath(program);
    return program;
  };

  readonly temporaryFolder: HostTools["temporaryFolder"] = () => {
    const path = makeTemporaryFolder();
    return { path, remove: () => removeFolder(path) };
  };

  readonly watchIdle: HostTools["watchIdle"] = watchIdle;

  readonly pythonTool: HostTools["pythonTool"] = (script, args) => this.python.tool(script, args);

  readonly pythonProgram: HostTools["pythonProgram"] = (path, start, prelude) => {
    const launch = { path, start, adapter: prelude?.module, options: prelude?.options };
    return this.python.hosted(launch, start.bot_seed, dirname(path));
  };
}
