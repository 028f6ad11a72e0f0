// What a handler is given, which follows from its endpoint's path, access and schemas.

import type { z } from "zod";
import type { Caller } from "../accounts/accounts.ts";
import type { ParamsOf } from "../api/endpoint.ts";
import type { EndpointName, Endpoints } from "../api/endpoints.ts";
import type { Contest } from "../api/index.ts";
import type { HandMatches } from "../by-hand/hand-matches.ts";
import type { ContestRecord } from "../contests/contest.ts";
import type { TeamRow } from "../database/tables.ts";
import type { Finals } from "../finals/finals.ts";
import type { Ladders } from "../ladder/ladders.ts";
import type { JobQueue } from "../queue/job-queue.ts";
import type { Site } from "../site.ts";
import type { Http } from "./context.ts";
import type { RateLimits } from "./rate-limits.ts";

/** The site with all that runs on it. */
export interface RunningSite extends Site {
  readonly queue: JobQueue;
  readonly ladders: Ladders;
  readonly finals: Finals;
  readonly handMatches: HandMatches;
  readonly limits: RateLimits;
}

/** What the caller is to a contest. */
export interface Membership {
  readonly contest: ContestRecord;
  readonly role: Contest["my_role"];
  readonly isStaff: boolean;
  readonly ownTeam: number | null;
}

/** What it takes to say which of a contest's things a caller may see. */
export type Viewer = Membership & { readonly site: RunningSite };

type ScopeOf<E extends Endpoints[EndpointName]> = {
  readonly site: RunningSite;
  readonly http: Http;
  readonly params: Readonly<Record<ParamsOf<E["path"]>, string>>;
  readonly query: E extends { query: infer Query } ? z.output<Query> : undefined;
  /** A handler that takes a file reads it from `http`. */
  readonly body: E extends { body: infer Body extends z.ZodType } ? z.output<Body> : undefined;
  readonly caller: E["access"] extends "anyone" | "viewer" ? Caller | undefined : Caller;
} & ("slug" extends ParamsOf<E["path"]> ? Membership : unknown) &
  ("team" extends ParamsOf<E["path"]> ? { readonly team: TeamRow } : unknown);

export type Scope<Name extends EndpointName> = ScopeOf<Endpoints[Name]>;

/** Lets a handler answer with lists that it must not change. */
type ReadOnly<Value> = Value extends object ? { readonly [Key in keyof Value]: ReadOnly<Value[Key]> } : Value;

type Answer<Name extends EndpointName> = Endpoints[Name]["response"] extends z.ZodType
  ? ReadOnly<z.output<Endpoints[Name]["response"]>>
  : Response;

/** One for each of these endpoints. The guard has let the caller in before a handler runs. */
export type Handlers<Group> = {
  readonly [Name in keyof Group & EndpointName]: (scope: Scope<Name>) => Answer<Name> | Promise<Answer<Name>>;
};
