import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Progress } from "@agon/arena";
import { messageOf } from "@agon/core/input";
import type { FinalRequest } from "../api/index.ts";
import type { FinalPlan } from "../database/tables.ts";
import { english } from "../locales/english.ts";
import type { Site } from "../site.ts";
import { tournamentOptions } from "./record.ts";
import type { FinalMessage, FinalThreadData } from "./thread.ts";

/** Relative to `dist/`, from where this module runs. */
const THREAD = new URL("./final-thread.js", import.meta.url);

export type FinalEnd = { readonly rounds: number } | { readonly reason: string };

/** A final that is being played. It goes on from whatever its folder holds. */
export class FinalRun {
  progress: Progress | undefined;
  /** Undefined if it was stopped. */
  readonly ended: Promise<FinalEnd | undefined>;
  private readonly thread: Worker;
  private end: FinalEnd | undefined;
  private isStopped = false;

  constructor(
    private readonly site: Site,
    readonly id: string,
    request: FinalRequest,
    plan: FinalPlan,
  ) {
    const { folder, options } = site;
    const { hostUrl, signal: _, ...machine } = options.machine;
    const workerData: FinalThreadData = {
      options: { ...tournamentOptions(request, plan, folder.bots), out: folder.finalOf(id), redis: options.redis },
      machine,
      hostUrl: hostUrl(plan.conditions.game),
    };
    this.thread = new Worker(THREAD, { workerData, execArgv: [] }).on("message", (message) => this.hear(message));
    this.ended = once(this.thread, "exit").then(
      () => (this.isStopped ? undefined : (this.end ?? { reason: english("match.machineFault") })),
      (error: unknown) => {
        site.notices.addError(error);
        return { reason: messageOf(error) };
      },
    );
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.thread.postMessage("stop");
    await this.ended;
  }

  private hear(message: FinalMessage): void {
    if ("notice" in message) this.site.notices.add(message.notice);
    else if (!("progress" in message)) this.end = message;
    else {
      this.progress = message.progress;
      if (this.site.folder.freeBytes() > 0) return;
      // Its replays must leave the site's database its reserve.
      this.end = { reason: english("final.diskFull") };
      this.thread.postMessage("stop");
    }
  }
}
