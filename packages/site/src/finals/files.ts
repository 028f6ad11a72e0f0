// What is made from a final's folder: its reports and its results. Other threads make them, and they are kept until the
// folder changes, by a match or by `agon ruling`.
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { ResultsOptions } from "@agon/arena";
import { TOURNAMENT_FILE } from "@agon/arena/hosting";
import type { FolderStatus } from "@agon/core/tournament";
import { LRUCache } from "lru-cache";
import type { Site } from "../site.ts";
import type { Audience, ServedReport } from "./tasks.ts";

const KEPT_REPORT_BYTES = 64 * 2 ** 20;
const KEPT_REPORTS = 16;
const KEPT_RESULTS = 256;

export type WantedResults = Pick<ResultsOptions, "only" | "language" | "gradesFor" | "entry">;

export class FinalFiles {
  private readonly reports = new LRUCache<string, ServedReport, () => Promise<ServedReport>>({
    max: KEPT_REPORTS,
    maxSize: KEPT_REPORT_BYTES,
    // One that is larger than the room has it to itself.
    sizeCalculation: ({ json }) => Math.min(json.length, KEPT_REPORT_BYTES),
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: read }) => read(),
  });
  /** The folders in which they are. */
  private readonly results = new LRUCache<string, string>({
    max: KEPT_RESULTS,
    dispose: (out) => void rm(out, { recursive: true, force: true }).catch(this.site.notices.addError),
  });
  private writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly site: Site) {}

  statusOf(id: string, audience: Audience, isRunning: boolean): FolderStatus {
    const facts = JSON.stringify([this.changesOf(id), audience, isRunning]);
    return { revision: createHash("sha256").update(facts).digest("hex").slice(0, 16), is_running: isRunning };
  }

  reportOf(game: string, id: string, audience: Audience, isRunning: boolean): Promise<ServedReport> {
    const status = this.statusOf(id, audience, isRunning);
    const context = (): Promise<ServedReport> => this.site.tasks.run("readFinalReport", game, id, audience, status);
    return this.reports.forceFetch(status.revision, { context });
  }

  /** Gives the folder that has them. They are written one at a time, which leaves a thread for uploads and replays. */
  async resultsOf(game: string, id: string, wanted: WantedResults): Promise<string> {
    const key = JSON.stringify([this.changesOf(id), wanted]);
    const write = async (): Promise<string> => {
      const out = this.results.get(key) ?? this.site.folder.temporaryPath();
      if (!this.results.has(key)) await this.site.tasks.run("writeFinalResults", game, id, { ...wanted, out });
      this.results.set(key, out);
      return out;
    };
    const kept = this.results.get(key);
    if (kept) return kept;
    const written = this.writing.then(write, write);
    this.writing = written;
    return written;
  }

  private changesOf(id: string): unknown[] {
    const path = join(this.site.folder.finalOf(id), TOURNAMENT_FILE);
    const files = [path, `${path}-wal`].map((file) => statSync(file, { throwIfNoEntry: false }));
    return [id, ...files.map((stats) => stats?.size && [stats.size, stats.mtimeMs])];
  }
}
