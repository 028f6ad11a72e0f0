// The queue of finals is the database too: one that has the status `queued` is waiting or running, and a restart finds it.
import { readdir, rm } from "node:fs/promises";
import type { Progress } from "@agon/arena";
import { fromJson } from "../database/json.ts";
import type { JobQueue } from "../queue/job-queue.ts";
import type { Site } from "../site.ts";
import { FinalFiles } from "./files.ts";
import { finalsIn } from "./record.ts";
import { FinalRun } from "./run.ts";

const PAUSE_AFTER_FAILURE_MS = 5000;

/** Plays the finals of all contests, one at a time and oldest first. */
export class Finals {
  readonly files: FinalFiles;
  private run: FinalRun | undefined;
  private working = Promise.resolve();
  private isClosed = false;

  private constructor(
    private readonly site: Site,
    private readonly queue: JobQueue,
  ) {
    this.files = new FinalFiles(site);
    this.wake();
  }

  static async open(site: Site, queue: JobQueue): Promise<Finals> {
    const known = new Set((await site.db.selectFrom("final").select("id").execute()).map(({ id }) => id));
    // A server that was killed while it deleted a final has left some of its folder.
    for (const name of await readdir(site.folder.finals))
      if (/^[0-9a-f]{12}$/.test(name) && !known.has(name))
        await rm(site.folder.finalOf(name), { recursive: true, force: true });
    return new Finals(site, queue);
  }

  /** Undefined unless it is running. */
  runOf(id: string): { readonly progress: Progress | undefined } | undefined {
    return this.run?.id === id ? this.run : undefined;
  }

  /** Called once a final has got the status `queued`. */
  wake(): void {
    this.working = this.working
      .then(async () => {
        while (await this.playNext());
      })
      .catch((error: unknown) => {
        this.site.notices.addError(error);
        setTimeout(() => this.wake(), PAUSE_AFTER_FAILURE_MS).unref();
      });
  }

  /** Called once a final has lost that status. */
  async stop(id: string): Promise<void> {
    if (this.run?.id === id) await this.run.stop();
  }

  async delete(id: string): Promise<void> {
    await this.site.db.deleteFrom("final").where("id", "=", id).execute();
    await this.stop(id);
    await rm(this.site.folder.finalOf(id), { recursive: true, force: true }).catch(this.site.notices.addError);
  }

  async deleteAllOf(contestId: number): Promise<void> {
    for (const { id } of await finalsIn(this.site.db, contestId).execute()) await this.delete(id);
  }

  /** The final that was running stays queued. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.run?.stop();
    await this.working;
  }

  /** Gives whether there was one. */
  private async playNext(): Promise<boolean> {
    const { db } = this.site;
    if (this.isClosed) return false;
    const queued = db.selectFrom("final").select(["id", "request", "plan"]).where("status", "=", "queued");
    const next = await queued.orderBy("started_at").limit(1).executeTakeFirst();
    if (!next || this.isClosed) return false;
    const run = new FinalRun(this.site, next.id, fromJson(next.request), fromJson(next.plan));
    this.run = run;
    try {
      const end = await this.queue.whileSharing(() => run.ended);
      if (!end) return true;
      await db
        .updateTable("final")
        .set({ ...end, status: "rounds" in end ? "finished" : "failed", finished_at: Date.now() })
        .where("id", "=", next.id)
        .where("status", "=", "queued")
        .execute();
      return true;
    } finally {
      this.run = undefined;
    }
  }
}
