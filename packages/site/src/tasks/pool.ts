import { InputError } from "@agon/core";
import { Piscina } from "piscina";
import type { SiteFolder } from "../folder.ts";
import type { SiteOptions } from "../options.ts";
import type { TaskCall, TaskReply, Tasks, ThreadData } from "./thread.ts";

/** Relative to `dist/`, from where this module runs. */
const THREAD = new URL("./task-thread.js", import.meta.url);
const MAX_THREADS = 2;
/** An idle thread ends after this, and gives back the memory of the largest file that it has read. */
const IDLE_MS = 20_000;

/** Does on other threads what would hold up the requests: unpacking, and reading replays and rosters. */
export class TaskPool {
  private readonly pool: Piscina<TaskCall, TaskReply>;

  constructor({ hosts, machine }: SiteOptions, folder: SiteFolder) {
    const hostUrls = Object.fromEntries(hosts.map(({ game }) => [game.id, machine.hostUrl(game.id)]));
    this.pool = new Piscina({
      filename: THREAD.href,
      workerData: { hostUrls, root: folder.root } satisfies ThreadData,
      minThreads: 0,
      maxThreads: MAX_THREADS,
      idleTimeout: IDLE_MS,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1024 },
    });
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const reply = await this.pool.run({ name, args });
    if ("inputError" in reply) throw new InputError(reply.inputError);
    return reply.value as Awaited<ReturnType<Tasks[Name]>>;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
