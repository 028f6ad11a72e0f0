import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "@agon/core";
import { messageOf } from "@agon/core/input";
import { english } from "../locales/english.ts";
import type { SiteOptions } from "../options.ts";

/** Longer than a proxy's, which would otherwise send a request on a connection that is being closed. */
const KEEP_ALIVE_MS = 125_000;
const BACKLOG = 2048;

export async function listen({ host, port }: SiteOptions): Promise<Server> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), "listening");
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new InputError(
      english(isTaken ? "server.portTaken" : "server.cannotListen", { host, port, cause: messageOf(error) }),
    );
  }
  return server;
}

/** Where a browser on this machine finds it. */
export function localUrlOf(server: Server): URL {
  const { address, port } = server.address() as AddressInfo;
  const host = { "0.0.0.0": "127.0.0.1", "::": "::1" }[address] ?? address;
  return new URL(`http://${host.includes(":") ? `[${host}]` : host}:${port}/`);
}

export async function closeServer(server: Server): Promise<void> {
  if (!server.listening) return;
  const closed = once(server.close(), "close");
  server.closeAllConnections();
  await closed;
}
