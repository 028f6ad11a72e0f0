import { rm } from "node:fs/promises";
import type { Site } from "../site.ts";

const DROPPED_AT_ONCE = 200;

/** Drops the oldest replays when they take more than their budget. The results of their matches stay. */
export class ReplayBudget {
  private isDropping = false;

  private constructor(
    private readonly site: Site,
    public usedBytes: number,
  ) {}

  static async open(site: Site): Promise<ReplayBudget> {
    const { sum } = await site.db
      .selectFrom("match")
      .select(({ fn }) => fn.sum<number | null>("replay_bytes").as("sum"))
      .where("replay_bytes", "is not", null)
      .executeTakeFirstOrThrow();
    const budget = new ReplayBudget(site, 0);
    await budget.add(sum ?? 0);
    return budget;
  }

  async add(bytes: number): Promise<void> {
    this.usedBytes += bytes;
    if (this.isDropping) return;
    this.isDropping = true;
    try {
      while (this.excess() > 0 && (await this.dropOldest()));
    } finally {
      this.isDropping = false;
    }
  }

  async dropAllOf(contestId: number): Promise<void> {
    await this.drop(await this.kept().where("contest_id", "=", contestId).execute());
  }

  private kept() {
    return this.site.db.selectFrom("match").select(["id", "replay_bytes"]).where("replay_bytes", "is not", null);
  }

  private async drop(matches: readonly { id: number; replay_bytes: number | null }[]): Promise<void> {
    const { db, folder } = this.site;
    for (const { id, replay_bytes } of matches) {
      // The file goes first, as a row without its file reads as dropped too.
      await rm(folder.replayOf(id), { force: true });
      this.usedBytes -= replay_bytes ?? 0;
    }
    await db.transaction().execute(async (tx) => {
      for (const { id } of matches)
        await tx.updateTable("match").set({ replay_bytes: null }).where("id", "=", id).execute();
    });
  }

  private excess(): number {
    return this.usedBytes - this.site.options.replayBudgetBytes;
  }

  /** Gives whether there was any to drop. */
  private async dropOldest(): Promise<boolean> {
    const oldest = await this.kept().orderBy("id").limit(DROPPED_AT_ONCE).execute();
    let rest = this.excess();
    const isLast = ({ replay_bytes }: (typeof oldest)[number]): boolean => {
      rest -= replay_bytes ?? 0;
      return rest <= 0;
    };
    await this.drop(oldest.slice(0, oldest.findIndex(isLast) + 1 || oldest.length));
    return oldest.length > 0;
  }
}
