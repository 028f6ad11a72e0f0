import type { MatchSoFar, Replay } from "@agon/core";
import type { PageMessage, PageReply } from "@agon/core/view";
import { english } from "../locales/english.ts";
import { command } from "../saved/command-store.ts";
import { HUMAN, type MatchRequest } from "./match-request.ts";

/** The page's end of a running match. */
export interface MatchConnection {
  send(reply: PageReply): void;
  close(): void;
}

export type Connect = (receive: (message: PageMessage) => void) => MatchConnection;

const COMMAND_ENDED: PageMessage = { type: "error", message: english("match.commandEnded") };

/** A match in a worker of this page, which plays on after `from` if that is given. */
export function connectToWorker(request: MatchRequest, from?: MatchSoFar): Connect {
  return (receive) => {
    const worker = new Worker(new URL("./match.worker.ts", import.meta.url), { type: "module" });
    // The same players go on with the same match, so its header stays as it was.
    worker.onmessage = ({ data }) => receive(from && data.type === "start" ? { ...data, header: from.header } : data);
    worker.onerror = ({ message }) => receive({ type: "error", message: message || english("match.notStarted") });
    worker.postMessage({ ...request, from });
    return { send: (reply) => worker.postMessage(reply), close: () => worker.terminate() };
  };
}

/** A match that is over, or whose command has ended, as it was left. */
export function connectToReplay({ header, steps, footer }: Replay): Connect {
  return (receive) => {
    receive({ type: "start", header, people: header.seats.flatMap(({ bot }, seat) => (bot === HUMAN ? [seat] : [])) });
    for (const step of steps) receive({ type: "step", step });
    receive(footer ? { type: "end", footer } : COMMAND_ENDED);
    return { send() {}, close() {} };
  };
}

/** Fetches the whole app into the browser's cache, so that every page still opens once the command has ended. */
async function cacheApp(): Promise<void> {
  const paths: string[] = await (await fetch("assets.json")).json();
  await Promise.all(paths.map(async (path) => (await fetch(path)).arrayBuffer()));
}

/** `path` is relative to the page. */
export const openSocket = (path: string): WebSocket =>
  new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));

/** The match of the `agon play` that serves this page. At its end, the command waits briefly for `close`. */
export const connectToCommand: Connect = (receive) => {
  const socket = openSocket("live");
  const cached = cacheApp().catch(() => {});
  let isEnding = false;
  socket.onmessage = ({ data }) => {
    const message: PageMessage | { type: "closing" } = JSON.parse(data);
    isEnding ||= message.type === "end" || message.type === "closing";
    receive(message.type === "closing" ? COMMAND_ENDED : message);
  };
  socket.onclose = () => {
    command.hasEnded = true;
    receive(COMMAND_ENDED);
  };
  return {
    send: (reply) => socket.send(JSON.stringify(reply)),
    close() {
      command.hasEnded ||= isEnding;
      socket.onclose = socket.onmessage = null;
      void cached.then(() => socket.close());
    },
  };
};
