// The site's one folder. docs/site-operation.md describes it.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, statfsSync } from "node:fs";
import { open } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileError } from "@agon/arena";
import { tryLock } from "@agon/arena/hosting";
import { InputError } from "@agon/core";
import { english } from "./locales/english.ts";

export const DATABASE_FILE = "site.sqlite";
export const TEMPORARY_FOLDER = "tmp";
const LOCK_FILE = "site.lock";
const REPLAYS_PER_FOLDER = 1000;

/** Uploads and matches stop while less than this is free, so that the database can still be written. */
const RESERVE = { maxBytes: 256 * 2 ** 20, share: 0.05 };

export const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "ENOENT";

/** Waits until a file's content, or a folder's list of names, is on the disk. */
export async function flushToDisk(path: string): Promise<void> {
  // Windows cannot open a folder, and flushes only what is open for writing.
  if (process.platform === "win32") return;
  const file = await open(path);
  await file.sync().finally(() => file.close());
}

export class SiteFolder {
  readonly root: string;
  readonly database: string;
  readonly uploads: string;
  /** The arena's `BotStore`. */
  readonly bots: string;
  readonly finals: string;

  constructor(private readonly typed: string) {
    this.root = resolve(typed);
    this.database = join(this.root, DATABASE_FILE);
    this.uploads = join(this.root, "uploads");
    this.bots = join(this.root, "bots");
    this.finals = join(this.root, "finals");
  }

  /** An ordinary tournament's folder. */
  finalOf(id: string): string {
    return join(this.finals, id);
  }

  replayOf(matchId: number): string {
    return join(this.root, "replays", String(Math.floor(matchId / REPLAYS_PER_FOLDER)), `${matchId}.jsonl.gz`);
  }

  /** A new path, which is cleared at the next start if its user leaves something there. */
  temporaryPath(): string {
    return join(this.root, TEMPORARY_FOLDER, randomUUID());
  }

  /** What can be written before the reserve is touched. */
  freeBytes(): number {
    const { bavail, blocks, bsize } = statfsSync(this.root);
    return Math.max(0, bavail * bsize - Math.min(RESERVE.maxBytes, RESERVE.share * blocks * bsize));
  }

  /** Makes the folder, and keeps other servers out of it until the returned function is called. */
  async claim(): Promise<() => void> {
    const folder = this.typed;
    try {
      // It holds every student's code, and the secret that signs the sessions.
      mkdirSync(this.root, { recursive: true, mode: 0o700 });
      const names = readdirSync(this.root).filter((name) => !/^(\.|lost\+found$)/.test(name));
      if (!existsSync(this.database) && names.includes("uploads"))
        throw new InputError(english("folder.lostDatabase", { folder, file: DATABASE_FILE }));
      if (!existsSync(this.database) && names.some((name) => name !== LOCK_FILE))
        throw new InputError(english("folder.notEmpty", { folder }));
    } catch (error) {
      const isFile = (error as NodeJS.ErrnoException).code === "EEXIST";
      throw isFile ? new InputError(english("folder.isFile", { folder })) : fileError(folder, error);
    }
    const release = await tryLock(join(this.root, LOCK_FILE));
    if (!release) throw new InputError(english("folder.inUse", { folder }));
    return release;
  }

  /** Called once the database is there, as uploads without one are taken for a damaged site. */
  prepare(): void {
    const temporary = join(this.root, TEMPORARY_FOLDER);
    rmSync(temporary, { recursive: true, force: true });
    for (const path of [temporary, this.uploads, this.bots, this.finals]) mkdirSync(path, { recursive: true });
  }
}
