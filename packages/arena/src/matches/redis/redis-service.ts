import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@agon/core";
import { messageOf } from "@agon/core/input";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { english } from "../../locales/english.ts";
import type { BotStore } from "../../submissions/bot-store.ts";
import { hashOf } from "../../submissions/bundle.ts";
import { type MachineOptions, ThreadPool } from "../local/thread-pool.ts";
import {
  botsOf,
  type CheckRequest,
  type CheckResult,
  MachineError,
  type MatchRecord,
  type MatchRequest,
  type MatchService,
  type WorkerStatus,
} from "../service.ts";
import type { MatchSettings } from "../settings.ts";
import { Attempts } from "./attempts.ts";
import { connectRedis, withShortTimeout } from "./connection.ts";
import { PassedChecks } from "./passed-checks.ts";
import { type JobData, KEY_TTL_SECONDS, KEYS, QUEUE, type Session, unpackReply, WIRE_VERSION } from "./wire.ts";

/** How often keys are renewed, and jobs that have failed or vanished are queued again. */
const RENEW_EVERY_MS = 2000;
const WAIT_FOR_WORKER_MS = 60_000;

export interface RedisOptions {
  readonly url: string;
  /** Tells this service from others on this machine. Opening one cancels what a killed one of its name has queued. */
  readonly name: string;
  /** How long a request on which every worker has failed waits for another to join. The default is a minute. */
  readonly waitForWorkerMs?: number;
  /** Hears of trouble with workers or Redis that has not yet ended a request. */
  notify?(message: string): void;
}

interface OpenRequest {
  readonly request: CheckRequest | MatchRequest;
  readonly replayPath?: string;
  readonly submittedAt: number;
  readonly attempts: Attempts;
  isBeingVerified: boolean;
  resolve(result: CheckResult | MatchRecord): void;
  reject(error: unknown): void;
}

/** The coordinator, which has workers run the bots. A request stays open until a valid result is here, or it is given up. */
export class RedisMatchService implements MatchService {
  readonly capacity = 512;
  private readonly run = randomUUID();
  private readonly id: string;
  private readonly queue: Queue;
  /** It verifies replays. */
  private readonly pool: ThreadPool;
  private readonly open = new Map<string, OpenRequest>();
  /** By key, since they were last renewed. */
  private readonly uploads = new Map<string, Promise<void>>();
  private readonly settingsHashes = new WeakMap<MatchSettings, string>();
  private readonly passedChecks = new PassedChecks();
  private readonly reported = new Set<string>();
  private readonly ending = new AbortController();
  private closing: Promise<void> | undefined;
  private jobCount = 0;

  private constructor(
    private readonly options: RedisOptions,
    machine: MachineOptions,
    private readonly botStore: BotStore,
    private readonly redis: Redis,
    /** Waiting for a reply blocks a connection. */
    private readonly replies: Redis,
  ) {
    this.id = hashOf(`${hostname()} ${options.name}`);
    this.queue = new Queue(QUEUE.name, { connection: redis, prefix: QUEUE.prefix }).on("error", () => {
      // The connection reports its own troubles.
    });
    this.pool = new ThreadPool(machine);
  }

  static async open(options: RedisOptions, machine: MachineOptions, botStore: BotStore): Promise<RedisMatchService> {
    const redis = await connectRedis(options.url, options.notify);
    const replies = await connectRedis(options.url).catch((error: unknown) => {
      redis.disconnect();
      throw error;
    });
    const service = new RedisMatchService(options, machine, botStore, redis, replies);
    machine.signal?.addEventListener("abort", () => service.end(machine.signal?.reason), { once: true });
    if (machine.signal?.aborted) service.end(machine.signal.reason);
    // Commands on one connection keep their order, so no worker sees a job before the session.
    service.endOnFailure(service.renewSession());
    service.endOnFailure(service.keepRenewingAndRetrying());
    // Each loop takes a reply only when it can verify it, so that a backlog waits in Redis and not in memory.
    for (let loop = 0; loop < 2 * machine.jobs; loop++) service.endOnFailure(service.keepReceiving());
    return service;
  }

  async check(request: CheckRequest): Promise<CheckResult> {
    const result = (await this.submit(request)) as CheckResult;
    if (result.roles.length > 0) this.passedChecks.add(request, result);
    return result;
  }

  play(request: MatchRequest, replayPath?: string): Promise<MatchRecord> {
    return this.submit(request, replayPath) as Promise<MatchRecord>;
  }

  async status(): Promise<WorkerStatus> {
    return { workers: await this.connectedWorkers(), waiting: await this.queue.getWaitingCount() };
  }

  close(): Promise<void> {
    this.closing ??= (async () => {
      this.end(new Error("the match service is closed"));
      await withShortTimeout(
        this.redis.del(KEYS.session(this.id), KEYS.replies(this.run), KEYS.unfinishedAttempts(this.run)),
      );
      this.redis.disconnect();
      this.replies.disconnect();
      await this.pool.close();
    })();
    return this.closing;
  }

  private end(reason: unknown): void {
    this.ending.abort(reason);
    for (const { reject } of this.open.values()) reject(this.ending.signal.reason);
    this.open.clear();
  }

  /** Redis may refuse a command for good: when it is full, say, or read-only. */
  private endOnFailure(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      const isRefusal = error instanceof Error && error.name === "ReplyError";
      this.end(isRefusal ? new InputError(english("redis.refuses", { cause: error.message })) : error);
    });
  }

  private submit(request: CheckRequest | MatchRequest, replayPath?: string): Promise<CheckResult | MatchRecord> {
    return new Promise((resolve, reject) => {
      this.ending.signal.throwIfAborted();
      const inPlace = botsOf(request).find(({ source }) => source.kind === "in-place");
      if (inPlace) throw new InputError(`${inPlace.name} has no stored files, so it cannot be sent to a worker`);
      const job = `${this.run}-${++this.jobCount}`;
      const progress = { submittedAt: performance.now(), attempts: new Attempts(), isBeingVerified: false };
      this.open.set(job, { request, replayPath, ...progress, resolve, reject });
      this.endOnFailure(this.uploadFor(request).then(() => this.enqueue([job])));
    });
  }

  /** BullMQ ignores a job whose id it already has. */
  private async enqueue(jobs: readonly string[]): Promise<void> {
    await this.queue.addBulk(
      jobs.flatMap((jobId) => {
        const open = this.open.get(jobId);
        const opts = { jobId, removeOnComplete: true, removeOnFail: true };
        return open ? { name: "request", data: this.jobData(open), opts } : [];
      }),
    );
  }

  private jobData({ request: whole, attempts }: OpenRequest): Record<keyof JobData, unknown> {
    const { settings, ...request } = whole;
    return {
      tournament: this.id,
      run: this.run,
      settings_hash: this.hashOfSettings(settings),
      request,
      passed_checks: botsOf(whole).map((bot, seat) => this.passedChecks.startOf(settings.game, bot, seat)),
      excluded: attempts.excludedWorkers(),
    };
  }

  private hashOfSettings(settings: MatchSettings): string {
    const hash = this.settingsHashes.get(settings) ?? hashOf(JSON.stringify(settings));
    this.settingsHashes.set(settings, hash);
    return hash;
  }

  private async uploadFor(request: CheckRequest | MatchRequest): Promise<void> {
    const hashes = botsOf(request).flatMap(({ source }) => (source.kind === "bundle" ? source.hash : []));
    await Promise.all([
      this.upload(KEYS.settings(this.hashOfSettings(request.settings)), () => JSON.stringify(request.settings)),
      ...hashes.map((hash) => this.upload(KEYS.bundle(hash), () => this.botStore.get(hash))),
    ]);
  }

  /** Renews the key, or sets it if Redis does not have it. */
  private upload(key: string, read: () => string | Buffer): Promise<void> {
    const renew = async (): Promise<void> => {
      if (!(await this.redis.expire(key, KEY_TTL_SECONDS))) await this.redis.set(key, read(), "EX", KEY_TTL_SECONDS);
    };
    const upload = this.uploads.get(key) ?? renew();
    this.uploads.set(key, upload);
    return upload;
  }

  private async renewSession(): Promise<void> {
    const session: Session = { wire_version: WIRE_VERSION, run: this.run };
    await this.redis.set(KEYS.session(this.id), JSON.stringify(session), "EX", KEY_TTL_SECONDS);
    await this.redis.expire(KEYS.unfinishedAttempts(this.run), KEY_TTL_SECONDS);
  }

  private async keepRenewingAndRetrying(): Promise<void> {
    for (;;) {
      await sleep(RENEW_EVERY_MS, undefined, { signal: this.ending.signal });
      await this.renewSession();
      await Promise.all(this.uploads.values());
      this.uploads.clear();
      await Promise.all([...this.open.values()].map(({ request }) => this.uploadFor(request)));
      // A job that is gone from the queue may only be waiting among the replies.
      if (this.open.size > 0 && (await this.redis.llen(KEYS.replies(this.run))) === 0) await this.retryOrGiveUp();
    }
  }

  private async retryOrGiveUp(): Promise<void> {
    const workers = await this.connectedWorkers();
    if (workers?.length === 0) this.reportOnce(english("redis.noWorker"));
    const { waitForWorkerMs = WAIT_FOR_WORKER_MS } = this.options;
    const now = performance.now();
    for (const name of this.passedChecks.dropFailing(workers, now, waitForWorkerMs)) {
      this.reportOnce(english("redis.startsNowhere", { name }));
    }
    const overdue = [...this.open].filter(
      ([, open]) => !open.isBeingVerified && now - open.submittedAt > RENEW_EVERY_MS,
    );
    for (const [job, open] of overdue)
      if (open.attempts.shouldGiveUp(workers, now, waitForWorkerMs)) this.giveUp(job, open);
    await this.enqueue(overdue.map(([job]) => job));
  }

  private giveUp(job: string, { request, attempts, reject }: OpenRequest): void {
    this.open.delete(job);
    reject(new MachineError(request, attempts.lastProblem));
  }

  /** Undefined on the hosted servers that do not list their clients. BullMQ ends a client's name with its worker's. */
  private async connectedWorkers(): Promise<string[] | undefined> {
    const clients = await this.queue.getWorkers().catch(() => undefined);
    return clients?.every(({ rawname }) => rawname)
      ? clients.map(({ rawname }) => rawname.replace(/.*:w:/, ""))
      : undefined;
  }

  private async keepReceiving(): Promise<void> {
    while (!this.ending.signal.aborted) {
      const popped = await this.replies.blpopBuffer(KEYS.replies(this.run), 0);
      if (popped) await this.receive(popped[1]);
    }
  }

  private async receive(packed: Buffer): Promise<void> {
    let reply: ReturnType<typeof unpackReply>;
    try {
      reply = unpackReply(packed);
    } catch (error) {
      return this.reportOnce(english("redis.badReply", { cause: messageOf(error) }));
    }
    const { job, worker, problem } = reply;
    const open = this.open.get(job);
    // A job may be done more than once, and the first valid result stands.
    if (!open || open.isBeingVerified) return;
    const result = problem === undefined ? await this.resultOf(open, reply) : { problem };
    if ("problem" in result) {
      const { request } = open;
      const failingBot = reply.failing_seat === undefined ? undefined : botsOf(request)[reply.failing_seat];
      if (failingBot) this.passedChecks.recordFailure(request.settings.game, failingBot, worker, performance.now());
      else open.attempts.record(worker, result.problem);
      if (reply.is_final) return this.giveUp(job, open);
      const code = problem === undefined ? "worker.badResult" : "worker.refused";
      return this.reportOnce(english(code, { worker, problem: result.problem }));
    }
    if ("bots" in open.request) this.passedChecks.recordPlayed(open.request);
    this.open.delete(job);
    open.resolve(result);
  }

  private async resultOf(
    open: OpenRequest,
    { check_result, replay }: ReturnType<typeof unpackReply>,
  ): Promise<CheckResult | MatchRecord | { problem: string }> {
    const { request, replayPath } = open;
    if ("bot" in request) return check_result ?? { problem: "it has no result of a check" };
    open.isBeingVerified = true;
    // A copy, as a thread would be sent all of the buffer that the replay is a part of.
    const result = await this.pool.call(request.settings, "verify", request, new Uint8Array(replay), replayPath);
    open.isBeingVerified = false;
    return result;
  }

  private reportOnce(message: string): void {
    if (!this.reported.has(message)) this.options.notify?.(message);
    this.reported.add(message);
  }
}
