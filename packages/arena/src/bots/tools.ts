import { dirname } from "node:path";
import { type BotProcess, type HostTools, InputError, type ProcessEvents, type ProcessSpec } from "@agon/core";
import { runJob } from "../process/run.ts";
import type { Program } from "../process/spawn.ts";
import type { Confinement } from "../sandbox/confinement.ts";
import type { LoaderOptions } from "./loader.ts";
import { madeProgram } from "./make.ts";
import type { Python } from "./python.ts";

/** The operating system, as one bot and the game that starts it may use it. Each tool works apart from the object. */
export class BotTools implements HostTools {
  /** Hears of each program that is started for a match. */
  onSpawn: ((program: Program) => void) | undefined;

  constructor(
    private readonly confinement: Confinement,
    private readonly python: Python,
    private readonly options: Pick<LoaderOptions, "prebuilt" | "progress" | "signal">,
  ) {}

  readonly spawn = (spec: ProcessSpec, events: ProcessEvents): BotProcess => {
    const program = this.confinement.spawn(spec, events);
    this.onSpawn?.(program);
    return program;
  };

  readonly run: HostTools["run"] = (spec) => runJob(this.confinement.spawnJob, spec, this.options.signal);

  readonly make: HostTools["make"] = async (folder) => {
    if (!this.options.prebuilt) {
      this.options.progress?.(`building ${folder} with make`);
      await this.run({ command: "make", args: [], cwd: folder });
    }
    return this.admit(madeProgram(folder));
  };

  readonly pythonTool: HostTools["pythonTool"] = (script, args) => this.python.tool(script, args);

  readonly pythonProgram: HostTools["pythonProgram"] = (path, start, prelude) => {
    const launch = { path, start, adapter: prelude?.module, options: prelude?.options };
    return this.python.hosted(launch, start.bot_seed, dirname(path));
  };

  /** Gives back a path that the bot has pointed to, before the runner reads it on the bot's behalf. */
  admit(path: string): string {
    if (this.confinement.mayRead(path)) return path;
    throw new InputError(`${path}: it leads out of the bot's own folder, which the sandbox does not allow`);
  }
}
