// What a `Ladder` needs from the database. It is all read again after a restart, so a kill can lose or double nothing.
import { sql } from "kysely";
import { fromJson, listOf } from "../database/json.ts";
import type { Database } from "../database/open.ts";
import { entrantsIn } from "./entrants.ts";
import type { EndedMatch, LadderMatch } from "./evidence.ts";
import type { Entrant, Turn } from "./ladder.ts";
import type { Bot } from "./players.ts";

const BATCHES_AT_ONCE = 100;

interface StoredBatch {
  readonly matches: EndedMatch[];
  /** How many of them have not ended. */
  queued: number;
}

/** Follows one season of one contest. */
export class LadderReader {
  private readonly bots = new Map<number, Bot>();
  private lastBatch = 0;
  private unfinished: number[] = [];

  constructor(
    private readonly db: Database,
    private readonly contestId: number,
    readonly season: number,
  ) {}

  async entrants(): Promise<Entrant[]> {
    const rows = await entrantsIn(this.db, this.contestId)
      .innerJoin("version", "version.id", "team.active_version_id")
      .select(["version.id", "team.id as team", "source as content", "number as version", "roles"])
      .$narrowType<{ version: number }>()
      .orderBy("team.id")
      .execute();
    return rows.map((row) => ({ ...row, content: String(row.content), roles: fromJson(row.roles) }));
  }

  /** Hands over each batch that has finished since the last call, and gives the matches of those that have not. */
  async readBatches(onFinished: (matches: EndedMatch[]) => void): Promise<Pick<Turn, "pending" | "queued">> {
    const added = await this.db
      .selectFrom("batch")
      .select("id")
      .where("id", ">", this.lastBatch)
      // The plus keeps SQLite from an index that would go through all the contest's batches.
      .where(sql`+contest_id`, "=", this.contestId)
      .where("kind", "=", "ladder")
      .where("season", "=", this.season)
      .orderBy("id")
      .execute();
    const ids = [...this.unfinished, ...added.map(({ id }) => id)];
    this.lastBatch = added.at(-1)?.id ?? this.lastBatch;
    this.unfinished = [];
    const pending: LadderMatch[] = [];
    let queued = 0;
    for (let first = 0; first < ids.length; first += BATCHES_AT_ONCE) {
      for (const [id, batch] of await this.batches(ids.slice(first, first + BATCHES_AT_ONCE))) {
        queued += batch.queued;
        if (batch.queued === 0) onFinished(batch.matches);
        else {
          this.unfinished.push(id);
          pending.push(...batch.matches);
        }
      }
    }
    return { pending, queued };
  }

  private async batches(ids: readonly number[]): Promise<Map<number, StoredBatch>> {
    const rows = await this.db
      .selectFrom("match")
      .select(["batch_id", "seed", "bots", "status", "record", "finished_at"])
      .where("batch_id", "in", listOf(ids))
      .orderBy("batch_id")
      .orderBy("id")
      .execute();
    // The ladder seats only versions.
    const seated = rows.map(({ bots }) => fromJson(bots) as number[]);
    await this.readBots(seated.flat());
    const batches = new Map<number, StoredBatch>();
    for (const [index, { batch_id, seed, status, record, finished_at }] of rows.entries()) {
      const batch = batches.get(batch_id) ?? { matches: [], queued: 0 };
      const bots = seated[index].map((id) => this.bots.get(id) as Bot);
      batch.matches.push({ seed, bots, record: record && fromJson(record), time: finished_at ?? 0 });
      batch.queued += Number(status === "queued");
      batches.set(batch_id, batch);
    }
    return batches;
  }

  private async readBots(ids: readonly number[]): Promise<void> {
    const versions = await this.db
      .selectFrom("version")
      .select(["id", "team_id", "source"])
      .where("id", "in", listOf(ids.filter((id) => !this.bots.has(id))))
      .execute();
    for (const { id, team_id, source } of versions) this.bots.set(id, { id, team: team_id, content: String(source) });
  }
}
