import { setImmediate } from "node:timers/promises";
import type { MiddlewareHandler } from "hono";

/** With fewer, the turns themselves cost much of the time. */
const READS_PER_TURN = 8;

/**
 * Lets only a few GETs begin in each turn of the event loop. Node accepts one connection in a turn, and an upload takes several
 * turns. If a turn answered every page that is polling, a busy server would make uploads miss the deadline.
 */
export function readsInTurn(): MiddlewareHandler {
  let turn = Promise.resolve();
  let reads = 0;
  return async (http, next) => {
    if (http.req.method === "GET") {
      if (++reads % READS_PER_TURN === 0) turn = turn.then(() => setImmediate());
      await turn;
    }
    await next();
  };
}
