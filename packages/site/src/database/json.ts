import { type RawBuilder, sql } from "kysely";

/** A column's text, with the type of the value that it holds. */
export type Json<Value> = string & { readonly holds: Value };

export const toJson = <Value>(value: Value): Json<Value> => JSON.stringify(value) as Json<Value>;
export const fromJson = <Value>(text: Json<Value>): Value => JSON.parse(text);

/** For `IN`. The ids are one value, so that the statement is the same for any number of them. */
export const listOf = (ids: readonly number[]): RawBuilder<number> =>
  sql`(SELECT value FROM json_each(${JSON.stringify(ids)}))`;
