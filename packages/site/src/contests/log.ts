import type { Caller } from "../accounts/accounts.ts";
import type { Action } from "../api/index.ts";
import { toJson } from "../database/json.ts";
import type { Database } from "../database/open.ts";

/** Notes an act of the staff. Without a contest, it shows in the log of each. */
export async function logAction(
  db: Database,
  { caller, contest }: { readonly caller: Caller; readonly contest?: { readonly id: number } },
  action: Action,
  details: Record<string, unknown> = {},
): Promise<void> {
  await db
    .insertInto("log")
    .values({ contest_id: contest?.id, time: Date.now(), user_id: caller.id, action, details: toJson(details) })
    .execute();
}
