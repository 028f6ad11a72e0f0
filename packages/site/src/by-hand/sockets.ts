// The site's only WebSocket. It is guarded here, as it does not pass through the routes.
import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { socketPathOf } from "../api/by-hand.ts";
import { withoutBase } from "../http/app.ts";
import { isFromOurPage } from "../http/browser.ts";
import type { RunningSite } from "../http/handler.ts";
import { Refusal } from "../refusal.ts";

/** Far more than a turn's action and keys take. */
const MAX_REPLY_BYTES = 16 * 1024;
const PREFIX = `/${socketPathOf("")}`;

async function admit(site: RunningSite, request: IncomingMessage): Promise<{ id: string; owner: string }> {
  const path = withoutBase(request.url ?? "", site.options.url);
  if (!path.startsWith(PREFIX)) throw new Refusal(404, "request.unknownPath");
  const headers = new Headers(request.headers as Record<string, string>);
  if (!isFromOurPage((name) => headers.get(name) ?? undefined, site.options.url))
    throw new Refusal(403, "access.otherOrigin");
  const { caller } = await site.accounts.callerOf(headers);
  if (!caller) throw new Refusal(401, "access.signIn");
  // Each connection is sent the whole match so far.
  await site.limits.spend("downloads", caller.id);
  return { id: path.slice(PREFIX.length), owner: caller.id };
}

/**
 * Java's HTTP client and `curl --http2` offer to upgrade any request to HTTP/2. Node has given up such a connection by
 * now, so it gets the request again without the offer.
 */
function declineUpgrade(server: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const { method, url, httpVersion, rawHeaders } = request;
  const headers = rawHeaders.flatMap((name, at) =>
    at % 2 === 0 && name.toLowerCase() !== "upgrade" ? `${name}: ${rawHeaders[at + 1]}` : [],
  );
  const start = [`${method} ${url} HTTP/${httpVersion}`, ...headers, "", ""].join("\r\n");
  socket.unshift(Buffer.concat([Buffer.from(start, "latin1"), head]));
  server.emit("connection", socket);
}

/** Gives a function that ends the matches, and then their connections. */
export function acceptSockets(site: RunningSite, server: Server): () => Promise<void> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REPLY_BYTES });
  server.on("upgrade", async (request, socket, head) => {
    if (request.headers.upgrade?.toLowerCase() !== "websocket") return declineUpgrade(server, request, socket, head);
    socket.on("error", () => socket.destroy());
    try {
      const { id, owner } = await admit(site, request);
      const match = site.handMatches.find(id, owner);
      if (!match) throw new Refusal(404, "byHand.over");
      sockets.handleUpgrade(request, socket, head, (page) => match.connect(page));
    } catch (error) {
      if (!(error instanceof Refusal)) site.notices.addError(error);
      const status = error instanceof Refusal ? error.status : 500;
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    }
  });
  return async () => {
    await site.handMatches.close();
    for (const page of sockets.clients) page.terminate();
  };
}
