import { EventEmitter } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Accounts } from "./accounts/accounts.ts";
import { HandMatches } from "./by-hand/hand-matches.ts";
import { acceptSockets } from "./by-hand/sockets.ts";
import { removeUnusedBots } from "./contests/unused-bots.ts";
import { openDatabase } from "./database/open.ts";
import { addDemo } from "./demo.ts";
import { Finals } from "./finals/finals.ts";
import { SiteFolder } from "./folder.ts";
import { createApp } from "./http/app.ts";
import { RateLimits } from "./http/rate-limits.ts";
import { closeServer, listen, localUrlOf } from "./http/server.ts";
import { Ladders } from "./ladder/ladders.ts";
import { Notices } from "./notices.ts";
import type { SiteOptions } from "./options.ts";
import { JobQueue } from "./queue/job-queue.ts";
import type { Site } from "./site.ts";
import { TaskPool } from "./tasks/pool.ts";

export interface StartedSite {
  /** The public one, if there is one. */
  readonly url: URL;
  readonly localUrl: URL;
  /** The page on which the organiser chooses a password, as long as there is none. It works once. */
  readonly setUpUrl?: URL;
  readonly hasDemo: boolean;
  /** Work that is under way stays in the queue for the next start. */
  close(): Promise<void>;
}

export async function startSite(given: SiteOptions): Promise<StartedSite> {
  const stopping = new AbortController();
  const signal = AbortSignal.any([stopping.signal, given.machine.signal ?? []].flat());
  const options = { ...given, machine: { ...given.machine, signal } };
  const closers: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    stopping.abort();
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  };
  try {
    // A port that is taken should leave no folder behind. Until the site is ready, callers are asked to come back.
    const server = await listen(options);
    const notYet = (_: IncomingMessage, response: ServerResponse): unknown =>
      response.writeHead(503, { "Retry-After": 1 }).end();
    server.on("request", notYet);
    closers.push(() => closeServer(server));

    const folder = new SiteFolder(options.folder);
    closers.push(await folder.claim());
    const db = openDatabase(folder.database, "write");
    closers.push(() => db.destroy());
    folder.prepare();
    const tasks = new TaskPool(options, folder);
    closers.push(() => tasks.close());
    const accounts = await Accounts.open(db, options.url);
    const site: Site = {
      options,
      folder,
      db,
      accounts,
      tasks,
      events: new EventEmitter(),
      notices: new Notices(options.notify),
    };
    const token = await accounts.prepareOrganiser(options.adminPassword, options.resetAdmin === true);
    await removeUnusedBots(site);
    const hasDemo = options.demo === true && (await addDemo(site));

    const queue = await JobQueue.open(site);
    closers.push(() => queue.close());
    const ladders = await Ladders.open(site, queue);
    closers.push(() => ladders.close());
    const finals = await Finals.open(site, queue);
    closers.push(() => finals.close());
    const running = { ...site, queue, ladders, finals, handMatches: new HandMatches(site), limits: new RateLimits() };
    const app = createApp(running);
    server.off("request", notYet).on("request", getRequestListener(app.fetch));
    closers.push(() => closeServer(server), acceptSockets(running, server));

    const localUrl = localUrlOf(server);
    const url = options.url ?? localUrl;
    return {
      url,
      localUrl,
      hasDemo,
      setUpUrl: token === undefined ? undefined : new URL(`#/set-up?token=${token}`, url),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
