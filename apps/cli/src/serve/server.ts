// The page's server. It hands out what it was given, and keeps the page's own items. No request can name another file
// or start a program.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "@agon/core";
import { messageOf } from "@agon/core/input";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { getMimeType } from "hono/utils/mime";
import open from "open";
import { type WebSocket, WebSocketServer } from "ws";
import { english } from "../locales/english.ts";
import type { ServerOptions } from "../options/server.ts";
import { t } from "../output/language.ts";
import { tell } from "../output/terminal.ts";
import { savedItems } from "./saved-items.ts";
import { appFiles, type Site } from "./site.ts";

const LOOPBACK = "127.0.0.1";
const SAVED_ROUTE = "saved";
const MAX_MESSAGE_BYTES = 64 * 1024;

export interface Offer {
  /** The page to begin on. */
  readonly start: string;
  /** What there is besides the app. */
  readonly files?: Site;
  /** Takes each page that connects to `/live`. */
  onSocket?(socket: WebSocket): void;
}

/** Another site can make a browser call us, also under a name of its own that resolves to loopback. */
function isFromOurPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? "" : `:${socket.localPort}`;
  const isOurHost = host === LOOPBACK + port || host === `localhost${port}`;
  return isOurHost && (origin === undefined || origin === `http://${host}`);
}

/** Their names hold a hash of their content, so a browser may keep them, and a page can outlive its server. */
const isAsset = (path: string): boolean => path.startsWith("assets/");

function createApp({ start, files }: Offer): Hono {
  const app = appFiles(start, { savedRoute: SAVED_ROUTE });
  return new Hono()
    .use(secureHeaders({ strictTransportSecurity: false }))
    .route(`/${SAVED_ROUTE}`, savedItems())
    .get("/assets.json", (context) => context.json([...app.keys()].filter(isAsset)))
    .get("*", async (context) => {
      const path = context.req.path.slice(1) || "index.html";
      const content = app.get(path) ?? (await files?.(path));
      if (content === undefined) return context.notFound();
      // A user's file is never given a type that a browser would run.
      const type = (app.has(path) && getMimeType(path)) || "application/octet-stream";
      const caching = app.has(path) && isAsset(path) ? "max-age=86400, immutable" : "no-cache";
      return context.body(content as string, 200, { "Content-Type": type, "Cache-Control": caching });
    })
    .onError((error, context) => context.text(messageOf(error), 500));
}

/** Serves on loopback, and shows the page. Gives a function that stops serving. */
export async function serve(offer: Offer, options: ServerOptions): Promise<() => Promise<void>> {
  const respond = getRequestListener(createApp(offer).fetch);
  const server = createServer((request, response) => {
    if (isFromOurPage(request)) void respond(request, response);
    else response.writeHead(403).end("Only Agon's own page may use this server.");
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  server.on("upgrade", (request, socket, head) => {
    const { onSocket } = offer;
    if (onSocket && request.url === "/live" && isFromOurPage(request))
      sockets.handleUpgrade(request, socket, head, onSocket);
    else socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });

  try {
    await once(server.listen(options.port ?? 0, LOOPBACK), "listening");
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new InputError(`--port ${options.port}: ${isTaken ? english("page.portTaken") : messageOf(error)}`);
  }
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  tell(t("ui.page.address", { address }));
  // The address has been printed, so a machine without a browser needs no more.
  if (options.open)
    open(address).then(
      (opener) => opener.on("error", () => {}),
      () => {},
    );

  return async () => {
    // Closing, unlike ending, first sends what is still queued.
    for (const socket of sockets.clients) socket.close();
    const impatience = setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate();
    }, 1000);
    server.close();
    server.closeAllConnections();
    await once(server, "close");
    clearTimeout(impatience);
  };
}
