import { InputError } from "@agon/core";
import { messageOf } from "@agon/core/input";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import { english } from "../locales/english.ts";
import { MIGRATIONS } from "./migrations.ts";
import type { Tables } from "./tables.ts";

export type Database = Kysely<Tables>;

/** "AgSi", by which SQLite tools and we tell whose file it is. */
const APPLICATION_ID = 0x41675369;
const BUSY_LIMIT_MS = 5000;
const CACHED_STATEMENTS = 500;

function migrate(connection: Libsql.Database): void {
  const pragma = (name: string): number => (connection.prepare(`PRAGMA ${name}`).raw().get() as [number])[0];
  const version = pragma("user_version");
  if (pragma("schema_version") > 0 && pragma("application_id") !== APPLICATION_ID)
    throw new InputError(english("database.notOurs"));
  if (version > MIGRATIONS.length)
    throw new InputError(english("database.newer", { version, known: MIGRATIONS.length }));
  connection.exec("PRAGMA journal_mode = WAL");
  for (let next = version; next < MIGRATIONS.length; next++) {
    const marks = `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${next + 1}`;
    connection.exec(`BEGIN; ${MIGRATIONS[next]}; ${marks}; COMMIT`);
  }
}

/** Only the server's main thread writes, and it alone migrates. Threads read through connections of their own. */
export function openDatabase(path: string, use: "write" | "read"): Database {
  let connection: Libsql.Database;
  try {
    connection = new Libsql(path);
    // With FULL, what has been acknowledged also survives a power cut.
    connection.exec(`PRAGMA busy_timeout = ${BUSY_LIMIT_MS}; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL`);
    if (use === "write") migrate(connection);
    else connection.exec("PRAGMA query_only = ON");
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
  // libsql frees a statement's memory only when it is collected, which V8 sees no reason to hurry.
  const statements = new LRUCache<string, SqliteStatement>({
    max: CACHED_STATEMENTS,
    memoMethod: (text) => connection.prepare(text) as SqliteStatement,
  });
  const database = { prepare: (text: string) => statements.memo(text), close: () => connection.close() };
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
}
