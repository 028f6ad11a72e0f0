// The server, as the `agon` command starts it.
export { backUpSite } from "./backup.ts";
export { DEMO_SLUG } from "./demo.ts";
export type { SiteOptions, Starter } from "./options.ts";
export { type StartedSite, startSite } from "./start.ts";
