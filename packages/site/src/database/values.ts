// What the site keeps of itself, in the table `site`.
import type { Database } from "./open.ts";

/** The value under this name, which is made on the first call. */
export async function keptValue(db: Database, name: string, make: () => string): Promise<string> {
  const kept = await db.selectFrom("site").select("value").where("name", "=", name).executeTakeFirst();
  if (kept) return kept.value;
  const value = make();
  await db.insertInto("site").values({ name, value }).execute();
  return value;
}
