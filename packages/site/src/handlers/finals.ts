// Starting, stopping and revealing finals.
import { randomBytes } from "node:crypto";
import type { Updateable } from "kysely";
import type { FINAL_ENDPOINTS } from "../api/finals.ts";
import type { Action, Final } from "../api/index.ts";
import { logAction } from "../contests/log.ts";
import { teamsIn } from "../contests/teams.ts";
import { fromJson, toJson } from "../database/json.ts";
import type { Tables } from "../database/tables.ts";
import { planFinal } from "../finals/plan.ts";
import type { FinalRow } from "../finals/record.ts";
import type { Handlers, Scope } from "../http/handler.ts";
import { Refusal } from "../refusal.ts";
import { finalView, visibleFinal, visibleFinals } from "./final-views.ts";

/** Ids that counted up would tell the students of the finals that they cannot see. */
const newId = (): string => randomBytes(6).toString("hex");

const titleOf = (final: FinalRow): string => fromJson(final.request).title;

const viewOf = async (scope: Scope<"getFinal">): Promise<Final> =>
  finalView(scope, await visibleFinal(scope, scope.params.final));

/** Changes the final in the path by what `decide` gives, and logs that. */
function change(
  scope: Scope<"cancelFinal" | "revealFinal">,
  action: Action,
  decide: (final: FinalRow) => Updateable<Tables["final"]>,
): Promise<void> {
  return scope.site.db.transaction().execute(async (db) => {
    const final = await visibleFinal({ ...scope, site: { ...scope.site, db } }, scope.params.final);
    await db.updateTable("final").set(decide(final)).where("id", "=", final.id).execute();
    await logAction(db, scope, action, { final: titleOf(final), ...scope.body });
  });
}

/** A final keeps back only the bots that were hidden when it began. */
async function requireNoneHiddenSince(scope: Scope<"revealFinal">): Promise<void> {
  const { db } = scope.site;
  const final = await visibleFinal(scope, scope.params.final);
  if (scope.body.rounds <= final.revealed_rounds) return;
  const { plan } = await db.selectFrom("final").select("plan").where("id", "=", final.id).executeTakeFirstOrThrow();
  const shown = fromJson(plan).bots.flatMap(({ name, panel }) => (panel === "hidden" ? [] : name));
  const names = fromJson(final.entry_names);
  const hidden = await teamsIn(db, scope.contest.id).where("kind", "=", "hidden").execute();
  const bot = hidden.find(({ id }) => shown.some((name) => name === names[id]));
  if (bot) throw new Refusal(409, "final.hiddenSince", { name: bot.name });
}

export const FINAL_HANDLERS: Handlers<typeof FINAL_ENDPOINTS> = {
  async listFinals(scope) {
    const finals = await visibleFinals(scope).orderBy("started_at", "desc").execute();
    return { finals: finals.map((final) => finalView(scope, final)) };
  },

  async startFinal(scope) {
    const { site, contest, body } = scope;
    if (site.folder.freeBytes() === 0) throw new Refusal(507, "disk.full");
    const { plan, names } = await planFinal(site, contest, body);
    const id = newId();
    await site.db.transaction().execute(async (tx) => {
      const content = { request: toJson(body), plan: toJson(plan), entry_names: toJson(names) };
      await tx
        .insertInto("final")
        .values({ id, contest_id: contest.id, started_at: Date.now(), ...content })
        .execute();
      await logAction(tx, scope, "start_final", { final: body.title, format: body.format, bots: plan.bots.length });
    });
    site.finals.wake();
    return finalView(scope, await visibleFinal(scope, id));
  },

  getFinal: viewOf,

  async cancelFinal(scope) {
    await change(scope, "cancel_final", ({ status }) => {
      if (status !== "queued") throw new Refusal(409, "final.notRunning");
      return { status: "cancelled", finished_at: Date.now() };
    });
    await scope.site.finals.stop(scope.params.final);
    return viewOf(scope);
  },

  async resumeFinal(scope) {
    await change(scope, "resume_final", ({ status }) => {
      if (status !== "failed" && status !== "cancelled") throw new Refusal(409, "final.notStopped");
      return { status: "queued", reason: null, finished_at: null };
    });
    scope.site.finals.wake();
    return viewOf(scope);
  },

  async revealFinal(scope) {
    await requireNoneHiddenSince(scope);
    await change(scope, "reveal_final", ({ rounds }) => {
      if (rounds === null) throw new Refusal(409, "final.notFinished");
      if (scope.body.rounds > rounds) throw new Refusal(400, "final.noSuchRound", { last: rounds });
      return { revealed_rounds: scope.body.rounds };
    });
    return viewOf({ ...scope, body: undefined });
  },

  async deleteFinal(scope) {
    const final = await visibleFinal(scope, scope.params.final);
    await logAction(scope.site.db, scope, "delete_final", { final: titleOf(final) });
    await scope.site.finals.delete(final.id);
    return {};
  },
};
