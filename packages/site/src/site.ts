import type { EventEmitter } from "node:events";
import type { Accounts } from "./accounts/accounts.ts";
import type { Database } from "./database/open.ts";
import type { SiteFolder } from "./folder.ts";
import type { Notices } from "./notices.ts";
import type { SiteOptions } from "./options.ts";
import type { TaskPool } from "./tasks/pool.ts";

/** Each is emitted once the database has the change. */
export interface SiteEvents {
  /** A check or a batch has joined the queue. */
  queued: [];
  /** Every match of a batch of the ladder has ended. */
  batchFinished: [contestId: number];
  /** A contest's settings have changed, or one of its teams, or a team's active version. */
  contestChanged: [contestId: number];
}

/** What every part of a running site may use. The queue, the ladder and the handlers are built on it. */
export interface Site {
  readonly options: SiteOptions;
  readonly folder: SiteFolder;
  readonly db: Database;
  readonly accounts: Accounts;
  readonly tasks: TaskPool;
  readonly events: EventEmitter<SiteEvents>;
  readonly notices: Notices;
}
