import { InputError } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import { english } from "../locales/english.ts";
import type { BotStore } from "../submissions/bot-store.ts";
import type { Origin } from "./collect.ts";
import { handInOnDisk } from "./hand-ins.ts";
import { snapshot } from "./snapshot.ts";

export interface UploadedFile {
  /** What its author called it. */
  readonly name: string;
  readonly path: string;
  /** Of all its files together, once they are unpacked. The limit for every submission holds as well. */
  readonly maxBytes?: number;
}

/** Makes a bot version of one uploaded file or archive. */
export function storeSubmission(
  host: GameHost,
  { name, path, maxBytes = Number.POSITIVE_INFINITY }: UploadedFile,
  botStore: BotStore,
): ReturnType<typeof snapshot> {
  const handIn = handInOnDisk(path, true, { name, location: Buffer.from(path) });
  const read: typeof handIn.read = async () => {
    const submission = await handIn.read(host);
    if (submission.files.reduce((sum, { bytes }) => sum + bytes.length, 0) <= maxBytes) return submission;
    throw new InputError(english("archive.tooLargeUnpacked", { megabytes: maxBytes / 2 ** 20 }));
  };
  const origin: Origin = { ...handIn, read, kind: "path", isContest: false, params: {} };
  return snapshot(host, { name, origin, roles: [] }, botStore);
}
