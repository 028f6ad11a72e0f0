// What a `TaskPool`'s threads can do.
import { readPublicReplay } from "@agon/arena";
import {
  BotStore,
  decodeFile,
  type Roster,
  readBundle,
  readRosterBytes,
  storeSubmission,
  type UploadedFile,
  withoutBotFolders,
} from "@agon/arena/hosting";
import { InputError } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import { workerData } from "piscina";
import type { SourceFile } from "../api/index.ts";
import { MAX_CODE_LENGTH } from "../api/matches.ts";
import { type BackupFile, prepareBackup } from "../backup.ts";
import { finalTasks } from "../finals/tasks.ts";
import { flushToDisk, SiteFolder } from "../folder.ts";

export interface ThreadData {
  readonly hostUrls: Readonly<Record<string, string>>;
  readonly root: string;
}

/** Of all the files of one version together. */
const MAX_SHOWN_BYTES = 4 * 2 ** 20;

const { hostUrls, root } = workerData as ThreadData;
const folder = new SiteFolder(root);
const botStore = new BotStore(folder.bots);

const loadHost = async (game: string): Promise<GameHost> => (await import(hostUrls[game])).host;

const TASKS = {
  ...finalTasks(folder, loadHost),

  async unpack(game: string, file: UploadedFile): ReturnType<typeof storeSubmission> {
    const stored = await storeSubmission(await loadHost(game), file, botStore);
    if ("source" in stored && stored.source.kind === "bundle") {
      await flushToDisk(`${botStore.folderOf(stored.source.hash)}.bundle`);
      await flushToDisk(folder.bots);
    }
    return stored;
  },

  readSource(hash: string): SourceFile[] {
    let room = MAX_SHOWN_BYTES;
    return readBundle(botStore.get(hash)).map(({ path, bytes }) => {
      // UTF-16 has zeros too, and begins with its mark.
      const isText = !bytes.includes(0) || bytes[0] >= 0xfe;
      const isShown = isText && bytes.length <= Math.min(room, MAX_CODE_LENGTH);
      if (isShown) room -= bytes.length;
      return { path, bytes: bytes.length, text: isShown ? decodeFile(bytes) : null };
    });
  },

  /** `names` has the name to show for each bot, and `withLogs` the bots whose logs stay. */
  async readReplay(
    game: string,
    path: string,
    names: ReadonlyMap<string, string>,
    withLogs: ReadonlySet<string>,
  ): Promise<Uint8Array> {
    return readPublicReplay(path, [await loadHost(game)], {
      rename: (bot) => names.get(bot) ?? bot,
      showsLogsOf: (bot) => withLogs.has(bot),
      editLog: (text) => withoutBotFolders(text).replace(/^version-\d+/gm, (bot) => names.get(bot) ?? bot),
    });
  },

  readRoster: (name: string, bytes: Uint8Array): Promise<Roster> => readRosterBytes(name, Buffer.from(bytes)),

  prepareBackup: (scratch: string): BackupFile[] => prepareBackup(folder, scratch),
};

export type Tasks = typeof TASKS;
export type TaskCall = { readonly name: keyof Tasks; readonly args: readonly unknown[] };
export type TaskReply = { readonly value: unknown } | { readonly inputError: string };

/** An error loses its class on the way to another thread. */
export default async function runTask({ name, args }: TaskCall): Promise<TaskReply> {
  try {
    return { value: await Reflect.apply(TASKS[name], undefined, args) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { inputError: error.message };
  }
}
