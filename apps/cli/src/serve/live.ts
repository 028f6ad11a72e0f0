import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { LivePages } from "@agon/arena/hosting";
import type { Spectator } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import type { PageLink } from "@agon/core/view";
import type { WebSocket } from "ws";
import { interruption } from "../exit.ts";
import type { ServerOptions } from "../options/server.ts";
import { serve } from "./server.ts";

/** How long a page gets to put the match among its recent ones, once the match is over or has been stopped. */
const CLOSING_MS = 20_000;

interface MatchPage {
  readonly link: PageLink;
  /** Begins to serve once the bots have loaded, so that one which fails leaves no dead page behind. */
  readonly server: Spectator;
  close(): Promise<void>;
}

/** The page from which people play, or follow, a match that runs here. */
export function matchPage(host: GameHost, people: readonly number[], options: ServerOptions): MatchPage {
  const live = new LivePages<WebSocket>(host, people, interruption);
  const { link, pages } = live;
  const onSocket = (page: WebSocket): void => {
    page.on("close", () => pages.delete(page)).on("error", () => page.terminate());
    page.on("message", (data) => live.receive(String(data)) || page.close());
    live.add(page);
  };
  let stop: (() => Promise<void>) | undefined;
  const start = async (): Promise<void> => {
    stop = await serve({ start: `#/live?match=${randomUUID()}`, onSocket }, options);
  };
  const close = async (): Promise<void> => {
    const signal = AbortSignal.timeout(CLOSING_MS);
    const hangUps = [...pages].map((page) => once(page, "close", { signal }));
    live.post({ type: "closing" });
    await Promise.allSettled(hangUps);
    await stop?.();
  };
  return { link, server: { start }, close };
}
