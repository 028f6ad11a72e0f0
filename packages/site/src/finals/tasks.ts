// What a `TaskPool`'s threads do for the finals.
import { type ResultsOptions, readReport, writeResults } from "@agon/arena";
import { type Placing, readPlacings, readRevealedReport, requireValidRequest } from "@agon/arena/hosting";
import type { GameHost } from "@agon/core/host";
import type { FolderStatus } from "@agon/core/tournament";
import type { FinalRequest } from "../api/index.ts";
import type { FinalPlan } from "../database/tables.ts";
import type { SiteFolder } from "../folder.ts";
import { tournamentOptions } from "./record.ts";

/** The staff, or those to whom so many rounds have been revealed, or all of them. */
export type Audience = "staff" | number | "all rounds";

export interface ServedReport {
  readonly json: Uint8Array;
  /** The paths in the final's folder of the replays that it names. */
  readonly replays: ReadonlySet<string | null>;
}

export function finalTasks(folder: SiteFolder, loadHost: (game: string) => Promise<GameHost>) {
  return {
    async checkFinal(request: FinalRequest, plan: FinalPlan): Promise<void> {
      const host = await loadHost(plan.conditions.game);
      await requireValidRequest({ ...tournamentOptions(request, plan, folder.bots), host });
    },

    readFinalPlacings: (game: string, id: string): Promise<Placing[]> => readPlacings(folder.finalOf(id), game),

    async readFinalReport(game: string, id: string, audience: Audience, status: FolderStatus): Promise<ServedReport> {
      const [path, hosts] = [folder.finalOf(id), [await loadHost(game)]];
      const report = await (audience === "staff"
        ? readReport(path, hosts)
        : readRevealedReport(path, hosts, audience === "all rounds" ? undefined : audience));
      const json = new TextEncoder().encode(JSON.stringify({ ...report, status }));
      return { json, replays: new Set(report.matches.map(({ replay }) => replay)) };
    },

    /** The staff hand the feedback on as it is, so theirs has no more than a team's own. */
    async writeFinalResults(game: string, id: string, options: ResultsOptions): Promise<void> {
      await writeResults(folder.finalOf(id), [await loadHost(game)], { ...options, withoutHiddenPanel: true });
    },
  };
}
