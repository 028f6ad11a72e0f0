// Whose job comes next.

export type JobKind = "checks" | "practice" | "ladder";

export interface Job {
  readonly kind: JobKind;
  /** Of the version or the match. */
  readonly id: number;
  /** The team that asked for it, or the contest whose ladder did. */
  readonly owner: number;
}

/** While students are waiting for matches of their own, the ladder gets one in this many. */
const LADDER_EVERY = 3;

export const keyOf = ({ kind, id }: Pick<Job, "kind" | "id">): string => `${kind} ${id}`;

/** Checks come first. Within each kind the owners take turns, so that no team can make the others wait. */
export class Turns {
  private readonly lastTurns = new Map<string, number>();
  private turn = 0;

  /** Takes the next job out of `waiting`, which is oldest first. */
  take(waiting: Job[], running: readonly Job[]): Job | undefined {
    // A team's checks go one at a time, so that slow builds cannot fill the machine.
    const checked = new Set(running.flatMap(({ kind, owner }) => (kind === "checks" ? owner : [])));
    const oldestOf = (kind: JobKind): Job | undefined => {
      const jobs = waiting.filter((job) => job.kind === kind && !(kind === "checks" && checked.has(job.owner)));
      return jobs.reduce((best, job) => (this.lastTurnOf(job) < this.lastTurnOf(best) ? job : best), jobs[0]);
    };
    const [first, second] =
      this.turn % LADDER_EVERY === 0 ? (["ladder", "practice"] as const) : (["practice", "ladder"] as const);
    const job = oldestOf("checks") ?? oldestOf(first) ?? oldestOf(second);
    if (!job) return undefined;
    this.lastTurns.set(`${job.kind} ${job.owner}`, ++this.turn);
    waiting.splice(waiting.indexOf(job), 1);
    return job;
  }

  private lastTurnOf({ kind, owner }: Job): number {
    return this.lastTurns.get(`${kind} ${owner}`) ?? 0;
  }
}
