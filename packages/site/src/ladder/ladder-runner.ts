// Keeps one contest's ladder going: it asks the thread what comes next, and stores the answer.
import { teamsByConfig } from "@agon/arena/hosting";
import { type ContestRecord, findContest, isFrozen, matchSettingsOf } from "../contests/contest.ts";
import { addBatch } from "../queue/batches.ts";
import type { Site } from "../site.ts";
import type { LadderRules } from "./ladder.ts";
import { Pace } from "./pace.ts";
import { saveSnapshot } from "./snapshot.ts";
import type { LadderCall, LadderReply } from "./thread.ts";

const RETRY_MS = 10_000;

export interface RunnerContext {
  readonly site: Site;
  capacity(): number;
  advance(call: LadderCall): Promise<LadderReply>;
  onSaved(contestId: number): void;
}

export class LadderRunner {
  private readonly pace = new Pace();
  private rules: (LadderRules & { season: number }) | undefined;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;
  private isDue = false;
  private isClosed = false;

  constructor(
    private readonly context: RunnerContext,
    private readonly contestId: number,
  ) {}

  /** Calls that come while it is at work make one more update. */
  wake(): void {
    this.isDue = true;
    if (!this.running) this.updateAt(this.pace.nextFitAt);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.running;
  }

  private updateAt(time: number): void {
    clearTimeout(this.timer);
    if (this.isClosed) return;
    this.timer = setTimeout(
      () => {
        this.running = this.run();
      },
      Math.max(0, time - Date.now()),
    );
  }

  private async run(): Promise<void> {
    this.isDue = false;
    const retryAt = await this.update().catch((error: unknown) => {
      if (!this.isClosed) this.context.site.notices.addError(error);
      return Date.now() + RETRY_MS;
    });
    this.running = undefined;
    if (this.isDue) this.wake();
    else if (retryAt !== undefined) this.updateAt(retryAt);
  }

  /** Gives the time at which there will be more to do, even if nothing happens until then. */
  private async update(): Promise<number | undefined> {
    const { context, contestId } = this;
    const { site } = context;
    const contest = await findContest(site, "id", contestId);
    if (!contest || isFrozen(contest)) return undefined;
    const { season } = contest;
    const batchSize = this.pace.batchSize(context.capacity());
    const reply = await context.advance({ contestId, season, rules: this.rulesOf(contest), batchSize });
    this.pace.noteFit(reply.matches, reply.workMs, Date.now());
    await site.db.transaction().execute(async (db) => {
      // The contest may have changed while the thread was at work.
      const current = await findContest({ ...site, db }, "id", contestId);
      if (current?.season !== season || isFrozen(current)) return;
      await saveSnapshot(db, current, reply, Date.now());
      for (const batch of reply.batches) await addBatch(db, current, { kind: "ladder" }, batch);
    });
    context.onSaved(contestId);
    if (reply.batches.length > 0) site.events.emit("queued");
    return reply.retryAt;
  }

  private rulesOf(contest: ContestRecord): LadderRules {
    const { season, roles, host } = contest;
    if (this.rules?.season !== season)
      this.rules = { season, roles, sides: teamsByConfig(host, matchSettingsOf(contest)) };
    return this.rules;
  }
}
