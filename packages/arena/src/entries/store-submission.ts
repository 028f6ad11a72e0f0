import type { GameHost } from "@agon/core/host";
import type { BotStore } from "../submissions/bot-store.ts";
import { handInOnDisk } from "./hand-ins.ts";
import { snapshot } from "./snapshot.ts";

/** Makes a bot version of one uploaded file or archive. It lies at `path`, and `name` is what its author called it. */
export function storeSubmission(
  host: GameHost,
  { name, path }: { readonly name: string; readonly path: string },
  botStore: BotStore,
): ReturnType<typeof snapshot> {
  const handIn = handInOnDisk(path, true, { name, location: Buffer.from(path) });
  return snapshot(
    host,
    { name, origin: { ...handIn, kind: "path", isContest: false, params: {} }, roles: [] },
    botStore,
  );
}
