// Which finals a caller may see, and how the API shows them.
import type { Final } from "../api/index.ts";
import { fromJson } from "../database/json.ts";
import { type FinalRow, finalsIn, isWhollyRevealed } from "../finals/record.ts";
import type { Viewer } from "../http/handler.ts";
import { Refusal } from "../refusal.ts";
import { isoOf, isoOrNull } from "../time.ts";

/** To all but the staff, a final is not there until a round of it has been revealed. */
export function visibleFinals({ site, contest, isStaff }: Viewer): ReturnType<typeof finalsIn> {
  const finals = finalsIn(site.db, contest.id);
  return isStaff ? finals : finals.where("revealed_rounds", ">", 0);
}

export async function visibleFinal(viewer: Viewer, id: string): Promise<FinalRow> {
  const final = await visibleFinals(viewer).where("id", "=", id).executeTakeFirst();
  if (!final) throw new Refusal(404, "final.unknown");
  return final;
}

function runOf({ site }: Viewer, final: FinalRow): Final["run"] {
  const run = final.status === "queued" ? site.finals.runOf(final.id) : undefined;
  const { progress } = run ?? {};
  return {
    status: run ? "running" : final.status,
    progress: progress ? { stage: progress.stage, done: progress.done, total: progress.total } : null,
    reason: final.reason,
    request: fromJson(final.request),
    started_at: isoOf(final.started_at),
    finished_at: isoOrNull(final.finished_at),
  };
}

export function finalView(viewer: Viewer, final: FinalRow): Final {
  const { isStaff, ownTeam } = viewer;
  const { id, rounds, revealed_rounds } = final;
  const { title, format } = fromJson(final.request);
  return {
    ...{ id, title, format, rounds, revealed_rounds },
    has_feedback: ownTeam !== null && isWhollyRevealed(final) && ownTeam in fromJson(final.entry_names),
    run: isStaff ? runOf(viewer, final) : null,
  };
}
