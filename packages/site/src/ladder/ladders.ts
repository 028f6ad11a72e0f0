import { Piscina } from "piscina";
import type { RatingPoint, Standings } from "../api/index.ts";
import { allContests, type ContestRecord, isFrozen } from "../contests/contest.ts";
import type { JobQueue } from "../queue/job-queue.ts";
import type { Site } from "../site.ts";
import { readHistory } from "./history.ts";
import { LadderRunner, type RunnerContext } from "./ladder-runner.ts";
import { readStandings } from "./snapshot.ts";
import type { LadderCall, LadderReply } from "./thread.ts";

/** Relative to `dist/`, from where this module runs. */
const THREAD = new URL("./ladder-thread.js", import.meta.url);
/** The thread then ends and gives back its memory. The next one reads all the matches again. */
const IDLE_MS = 30 * 60_000;

/** The ladders of all contests. */
export class Ladders {
  private readonly thread: Piscina<LadderCall, LadderReply>;
  private readonly context: RunnerContext;
  private readonly runners = new Map<number, LadderRunner>();
  /** Each is kept until its table or its contest changes. */
  private readonly shown = new Map<number, { key: string; standings: Promise<Standings> }>();

  private constructor(
    private readonly site: Site,
    queue: JobQueue,
  ) {
    this.thread = new Piscina({
      filename: THREAD.href,
      workerData: site.folder.database,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1024 },
    });
    this.context = {
      site,
      capacity: () => queue.capacity,
      advance: (call) => this.thread.run(call),
      onSaved: (contestId) => this.shown.delete(contestId),
    };
    site.events.on("batchFinished", this.wake).on("contestChanged", this.onContestChanged);
  }

  static async open(site: Site, queue: JobQueue): Promise<Ladders> {
    const contests = await allContests(site);
    const ladders = new Ladders(site, queue);
    for (const { id } of contests) ladders.wake(id);
    return ladders;
  }

  /** All callers get the same object, until something changes. */
  standingsOf(contest: ContestRecord): Promise<Standings> {
    const key = `${contest.season} ${isFrozen(contest)}`;
    const shown = this.shown.get(contest.id);
    if (shown?.key === key) return shown.standings;
    const standings = readStandings(this.site.db, contest);
    this.shown.set(contest.id, { key, standings });
    standings.catch(() => this.shown.delete(contest.id));
    return standings;
  }

  /** It ends with what the table shows, which may have moved too little to be stored. */
  async ratingsOf(contest: ContestRecord, teamId: number): Promise<RatingPoint[]> {
    const { standings, updated_at: time } = await this.standingsOf(contest);
    if (time === null) return [];
    const stored = await readHistory(this.site.db, teamId);
    const latest = standings
      .filter(({ team }) => team === teamId)
      .map(({ role = null, version, rating, error }) => ({ time, role, version, rating, error }));
    return [
      ...stored,
      ...latest.filter(({ role }) => !stored.some((point) => point.role === role && point.time >= time)),
    ];
  }

  async close(): Promise<void> {
    this.site.events.off("batchFinished", this.wake).off("contestChanged", this.onContestChanged);
    const closing = [...this.runners.values()].map((runner) => runner.close());
    await this.thread.destroy();
    await Promise.all(closing);
  }

  private readonly wake = (contestId: number): void => {
    const runner = this.runners.get(contestId) ?? new LadderRunner(this.context, contestId);
    this.runners.set(contestId, runner);
    runner.wake();
  };

  private readonly onContestChanged = (contestId: number): void => {
    this.shown.delete(contestId);
    this.wake(contestId);
  };
}
