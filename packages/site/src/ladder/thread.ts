// The thread that rates and pairs. What it keeps in memory only spares it reading the same matches again.
import { LRUCache } from "lru-cache";
import { workerData } from "piscina";
import { openDatabase } from "../database/open.ts";
import { type PlannedMatch, secretSeed } from "../queue/batches.ts";
import { Ladder, type LadderRules, type Progress } from "./ladder.ts";
import { LadderReader } from "./ladder-reader.ts";

export interface LadderCall {
  readonly contestId: number;
  readonly season: number;
  readonly rules: LadderRules;
  readonly batchSize: number;
}

export interface LadderReply extends Omit<Progress, "batches"> {
  readonly batches: readonly (readonly PlannedMatch[])[];
  /** What rating and pairing took, without reading. */
  readonly workMs: number;
}

const KEPT_LADDERS = 20;

const db = openDatabase(workerData as string, "read");
const kept = new LRUCache<number, { ladder: Ladder; reader: LadderReader }>({ max: KEPT_LADDERS });

export default async function advance({ contestId, season, rules, batchSize }: LadderCall): Promise<LadderReply> {
  const earlier = kept.get(contestId);
  // After an error it may have been told half a batch, so it is kept only if all goes well.
  kept.delete(contestId);
  const { ladder, reader } =
    earlier?.reader.season === season
      ? earlier
      : { ladder: new Ladder(rules), reader: new LadderReader(db, contestId, season) };
  const { pending, queued } = await reader.readBatches((matches) => ladder.addBatch(matches));
  const entrants = await reader.entrants();
  const began = performance.now();
  const turn = { entrants, pending, batchSize, queued, now: Date.now(), newSeed: secretSeed };
  const progress = ladder.advance(turn);
  kept.set(contestId, { ladder, reader });
  const batches = progress.batches.map((batch) =>
    batch.map(({ seed, bots }) => ({ seed, bots: bots.map(({ id }) => id) })),
  );
  return { ...progress, batches, workMs: performance.now() - began };
}
