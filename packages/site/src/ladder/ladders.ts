import type { RatingPoint, Standings } from "../api/index.ts";
import { type ContestRecord, isFrozen } from "../contests/contest.ts";
import type { JobQueue } from "../queue/job-queue.ts";
import type { Site } from "../site.ts";

/** The ladders of all contests. */
export class Ladders {
  static async open(_site: Site, _queue: JobQueue): Promise<Ladders> {
    return new Ladders();
  }

  async standingsOf(contest: ContestRecord): Promise<Standings> {
    return {
      game: contest.game,
      state: isFrozen(contest) ? "frozen" : "waiting",
      matches: 0,
      updated_at: null,
      standings: [],
    };
  }

  async ratingsOf(_contest: ContestRecord, _teamId: number): Promise<RatingPoint[]> {
    return [];
  }

  async close(): Promise<void> {}
}
