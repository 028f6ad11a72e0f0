import type { z } from "zod";

/**
 * Who may call an endpoint.
 *
 * - `viewer`: the contest's members, or anyone if the contest is public.
 * - `member`: its students and its staff.
 * - `team`: the members of the team in the path, and the staff.
 * - `staff`: its assistants, and the organiser.
 */
export type Access = "anyone" | "user" | "viewer" | "member" | "team" | "staff" | "organiser";

/** In place of a schema, where the content is a file and not JSON. */
export const FILE = "file";

export interface Endpoint {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Below `/api`. `:slug` is always a contest, and `:team` one of its teams. */
  readonly path: string;
  readonly summary: string;
  readonly access: Access;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType | typeof FILE;
  readonly response: z.ZodType | typeof FILE;
}

export type ParamsOf<Path extends string> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamsOf<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export const PARAM = /:(\w+)/g;
