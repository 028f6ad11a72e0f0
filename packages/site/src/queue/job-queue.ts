// The queue is the database: versions and matches with the status `queued`. Only what is running is kept in memory, so a
// server that is killed begins those jobs again.
import { type MatchService, openMatchService } from "@agon/arena";
import type { QueueStatus } from "../api/index.ts";
import { QUEUED } from "../database/tables.ts";
import { english } from "../locales/english.ts";
import type { Site } from "../site.ts";
import { HOUR_MS } from "../time.ts";
import { endMatch } from "./batches.ts";
import { checkVersion } from "./check.ts";
import { playMatch } from "./play.ts";
import { ReplayBudget } from "./replay-budget.ts";
import { type Job, type JobKind, keyOf, Turns } from "./turns.ts";

const TICK_MS = 1000;
const PAUSE_AFTER_FAILURE_MS = 5000;
const MAX_ATTEMPTS = 3;
/** Nobody is still waiting for a challenge by then. */
const PRACTICE_EXPIRY_MS = HOUR_MS;
const MIN_SLOTS_WITH_WORKERS = 4;

const openService = ({ options: { machine, redis }, folder, notices }: Site): Promise<MatchService> =>
  openMatchService({
    machine,
    botFolder: folder.bots,
    redis: redis === undefined ? undefined : { url: redis, name: folder.root, notify: notices.add },
  });

export class JobQueue {
  private readonly running = new Map<string, { job: Job; done: Promise<void> }>();
  private readonly attempts = new Map<string, number>();
  private readonly turns = new Turns();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private slots: number;
  private sharers = 0;
  private workers: readonly string[] | undefined;
  private pausedUntil = 0;
  private isServiceSuspect = false;
  private filling = Promise.resolve();
  private isFillDue = false;
  private isAskingWorkers = false;
  private isClosed = false;

  private constructor(
    private readonly site: Site,
    private service: MatchService,
    readonly replays: ReplayBudget,
  ) {
    this.slots = service.status ? MIN_SLOTS_WITH_WORKERS : site.options.machine.jobs;
    site.events.on("queued", () => this.wake());
    this.wake();
  }

  static async open(site: Site): Promise<JobQueue> {
    const replays = await ReplayBudget.open(site);
    return new JobQueue(site, await openService(site), replays);
  }

  /** How many jobs it runs at a time. Through Redis, that follows what the workers take. */
  get capacity(): number {
    return this.slots;
  }

  isRunning(kind: JobKind, id: number): boolean {
    return this.running.has(keyOf({ kind, id }));
  }

  /** Leaves the machine to other work, such as a final: the ladder waits, and the rest goes one job at a time. */
  async whileSharing<Result>(work: () => Promise<Result>): Promise<Result> {
    this.sharers++;
    try {
      return await work();
    } finally {
      this.sharers--;
    }
  }

  /** Ends the contest's matches that have no result yet. */
  async cancelMatchesOf(contestId: number): Promise<void> {
    const queued = this.site.db.selectFrom("match").select(["id", "contest_id"]).where("status", "=", QUEUED);
    for (const { id, contest_id } of await queued.execute())
      if (contest_id === contestId) await endMatch(this.site, id, { reason: english("match.cancelled") });
  }

  async status(): Promise<QueueStatus> {
    const { options, folder, notices } = this.site;
    const [waiting, running] = [await this.waiting(), this.runningJobs()];
    const countsOf = (kind: JobKind): QueueStatus[JobKind] => {
      const count = (jobs: readonly Job[]): number => jobs.filter((job) => job.kind === kind).length;
      return { waiting: count(waiting), running: count(running) };
    };
    return {
      ...{ checks: countsOf("checks"), practice: countsOf("practice"), ladder: countsOf("ladder") },
      uses_redis: options.redis !== undefined,
      jobs: options.machine.jobs,
      workers: this.workers ? [...this.workers] : null,
      free_bytes: folder.freeBytes(),
      replay_bytes: this.replays.usedBytes,
      replay_budget_bytes: options.replayBudgetBytes,
      notices: notices.latest,
    };
  }

  /** The jobs that were running stay queued. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    await this.filling;
    await this.service.close();
    await Promise.all([...this.running.values()].map(({ done }) => done));
  }

  private runningJobs(): Job[] {
    return [...this.running.values()].map(({ job }) => job);
  }

  private async waiting(): Promise<Job[]> {
    const { db } = this.site;
    const versions = await db
      .selectFrom("version")
      .select(["id", "team_id as owner"])
      .where("status", "=", QUEUED)
      .orderBy("id")
      .execute();
    const matches = await db
      .selectFrom("match")
      .innerJoin("batch", "batch.id", "match.batch_id")
      .select(["match.id", "batch.team_id", "batch.contest_id"])
      .where("match.status", "=", QUEUED)
      .orderBy("match.id")
      .execute();
    return [
      ...versions.map((version) => ({ ...version, kind: "checks" as const })),
      ...matches.map(({ id, team_id, contest_id }) =>
        team_id === null
          ? { id, kind: "ladder" as const, owner: contest_id }
          : { id, kind: "practice" as const, owner: team_id },
      ),
    ].filter((job) => !this.running.has(keyOf(job)));
  }

  private tick(): void {
    this.filling = this.filling.then(() => this.expirePractice()).catch((error: unknown) => this.pauseFor(error));
    this.wake();
    if (this.isAskingWorkers) return;
    this.isAskingWorkers = true;
    // While Redis is away, the question stays open.
    this.followWorkers()
      .catch(() => {})
      .finally(() => {
        this.isAskingWorkers = false;
      });
  }

  /** Redis serves in the order of arrival, so it is given only a little more than its workers have in hand. */
  private async followWorkers(): Promise<void> {
    const status = await this.service.status?.();
    if (!status) return;
    this.workers = status.workers;
    const busy = Math.max(0, this.running.size - status.waiting);
    const wanted = status.waiting > 0 ? 1.5 * busy : Math.max(this.slots, 2 * busy);
    this.slots = Math.min(this.service.capacity, Math.max(MIN_SLOTS_WITH_WORKERS, Math.ceil(wanted)));
  }

  private wake(): void {
    if (this.isFillDue || this.isClosed) return;
    this.isFillDue = true;
    this.filling = this.filling
      .then(() => {
        this.isFillDue = false;
        return this.fill();
      })
      .catch((error: unknown) => this.pauseFor(error));
  }

  private async fill(): Promise<void> {
    if (this.isClosed || Date.now() < this.pausedUntil) return;
    if (this.isServiceSuspect && !(await this.reopenService())) return;
    const slots = this.sharers > 0 && !this.service.status ? 1 : this.slots;
    if (this.running.size >= slots) return;
    const waiting = (await this.waiting()).filter(({ kind }) => kind !== "ladder" || this.sharers === 0);
    if (waiting.length > 0 && this.site.folder.freeBytes() === 0)
      return this.site.notices.add(english("disk.workPaused"));
    while (this.running.size < slots && !this.isClosed) {
      const job = this.turns.take(waiting, this.runningJobs());
      if (!job) return;
      this.running.set(keyOf(job), { job, done: this.run(job) });
    }
  }

  private async expirePractice(): Promise<void> {
    const expired = await this.site.db
      .selectFrom("match")
      .innerJoin("batch", "batch.id", "match.batch_id")
      .select("match.id")
      .where("match.status", "=", QUEUED)
      .where("batch.team_id", "is not", null)
      .where("batch.created_at", "<", Date.now() - PRACTICE_EXPIRY_MS)
      .execute();
    for (const { id } of expired) await endMatch(this.site, id, { reason: english("match.expired") });
  }

  /** A service that Redis has refused turns down every request from then on. */
  private async reopenService(): Promise<boolean> {
    if (this.running.size > 0) return false;
    await this.service.close();
    this.service = await openService(this.site);
    this.isServiceSuspect = false;
    return true;
  }

  private async run(job: Job): Promise<void> {
    const key = keyOf(job);
    const attempt = (this.attempts.get(key) ?? 0) + 1;
    const isLast = attempt >= MAX_ATTEMPTS;
    try {
      if (job.kind === "checks") await checkVersion(this.site, this.service, job.id, isLast);
      else await this.replays.add(await playMatch(this.site, this.service, job.id, isLast));
      this.attempts.delete(key);
    } catch (error) {
      this.attempts.set(key, attempt);
      this.isServiceSuspect ||= this.service.status !== undefined;
      this.pauseFor(error);
    }
    this.running.delete(key);
    this.wake();
  }

  private pauseFor(error: unknown): void {
    if (this.isClosed || this.site.options.machine.signal?.aborted) return;
    this.site.notices.addError(error);
    this.pausedUntil = Date.now() + PAUSE_AFTER_FAILURE_MS;
  }
}
