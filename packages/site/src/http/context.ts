import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";

/** One request and its answer. `env` has Node's own objects for them. */
export type Http = Context<{ Bindings: HttpBindings }>;
