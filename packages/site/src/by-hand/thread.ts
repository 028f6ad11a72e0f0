// Runs one match by hand, so that no build and no slow frame holds up a request.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { BotVersion, MachineOptions, MatchSettings } from "@agon/arena";
import { BotStore, configFor, LivePages, loadStoredBot, withoutBotFolders } from "@agon/arena/hosting";
import { InputError, runMatch } from "@agon/core";
import type { GameHost } from "@agon/core/host";

export interface HandMatchRequest {
  readonly settings: MatchSettings;
  readonly seed: number;
  readonly bot: BotVersion;
  /** The person's. */
  readonly seat: number;
}

export interface HandThreadData extends HandMatchRequest {
  readonly machine: Omit<MachineOptions, "hostUrl" | "signal">;
  readonly hostUrl: string;
  readonly botFolder: string;
  /** For a build of its own. */
  readonly scratch: string;
}

/** Pages are numbered, as one that has been reloaded must not get what was sent to the one before it. */
export type ToHandThread = { readonly page: number } | { readonly reply: string } | "stop";
export type FromHandThread = { readonly page: number; readonly text: string } | { readonly failure: string };

const { settings, seed, bot, seat, machine, hostUrl, botFolder, scratch } = workerData as HandThreadData;
const port = parentPort as MessagePort;
const send = (message: FromHandThread): void => port.postMessage(message);
const stopping = new AbortController();

/** The site's store is the queue's to build in. With workers, it has no builds at all. */
function storeFor({ source }: BotVersion): BotStore {
  const shared = new BotStore(botFolder);
  if (source.kind !== "bundle" || shared.isBuilt(source.hash)) return shared;
  const own = new BotStore(`${scratch}/bots`);
  own.put(shared.get(source.hash));
  return own;
}

/** A traceback would tell where the server keeps its bots. */
const withoutPaths = (json: string): string =>
  JSON.stringify(JSON.parse(json), (_, value) => (typeof value === "string" ? withoutBotFolders(value) : value));

async function play(): Promise<void> {
  const { signal } = stopping;
  const { host }: { host: GameHost } = await import(hostUrl);
  const live = new LivePages(host, [seat], signal);
  port.on("message", (message: ToHandThread) => {
    if (message === "stop") stopping.abort();
    else if ("reply" in message) live.receive(message.reply);
    else {
      live.pages.clear();
      live.add({ send: (text) => send({ page: message.page, text: withoutPaths(text) }) });
    }
  });
  const program = await loadStoredBot(host, settings, bot, storeFor(bot), { ...machine, signal });
  const bots = Array.from({ length: settings.seats }, (_, place) => (place === seat ? live.link.person : program));
  const options = { seed, config: configFor(host, settings, seed), timeControl: settings.time_control, signal };
  const { heldKeys } = live.link;
  await runMatch(host.game, bots, { ...options, heldKeys, loadLimitMs: Number.POSITIVE_INFINITY }, [live.link]);
}

try {
  await play();
} catch (error) {
  if (error instanceof InputError) send({ failure: withoutBotFolders(error.message) });
  else if (!stopping.signal.aborted) throw error;
}
process.exit();
