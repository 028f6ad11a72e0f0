// A backup is a folder that `agon serve` opens as it is. The site can run while one is taken, because a file is whole
// before a database names it, and the databases are copied first.
import { constants, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { fileError } from "@agon/arena";
import { TOURNAMENT_FILE } from "@agon/arena/hosting";
import { InputError } from "@agon/core";
import Libsql from "libsql";
import { DATABASE_FILE, isMissing, SiteFolder, TEMPORARY_FOLDER } from "./folder.ts";
import { english } from "./locales/english.ts";

export interface BackupFile {
  /** In the backup, with forward slashes. */
  readonly name: string;
  /** Where to read it. An old replay may have been dropped by then, which the backup's database allows for. */
  readonly path: string;
}

/** Locks, SQLite's own files, unfinished files, and the bots' builds, which are made again from their bundles. */
const LEFT_OUT = new RegExp(
  `^${TEMPORARY_FOLDER}$|\\.(lock|partial|built)$|-(wal|shm|journal)$|(^|/)(partial-[^/]*|bots/[0-9a-f]{32})$`,
);

const isDatabase = (name: string): boolean =>
  name === DATABASE_FILE || name.replace(/^finals\/[^/]+\//, "") === TOURNAMENT_FILE;

function* filesIn(root: string, below = ""): Generator<string> {
  // A final's folder can be deleted meanwhile.
  for (const entry of existsSync(join(root, below)) ? readdirSync(join(root, below), { withFileTypes: true }) : []) {
    const name = below + entry.name;
    if (LEFT_OUT.test(name)) continue;
    if (entry.isDirectory()) yield* filesIn(root, `${name}/`);
    else if (entry.isFile()) yield name;
  }
}

function copyDatabase(from: string, to: string): void {
  const connection = new Libsql(from);
  try {
    connection.exec(`PRAGMA busy_timeout = 5000; VACUUM INTO '${to.replaceAll("'", "''")}'`);
  } finally {
    connection.close();
  }
}

/** Copies the databases into the folder `scratch`, and lists all that the backup has. */
export function prepareBackup({ root }: SiteFolder, scratch: string): BackupFile[] {
  mkdirSync(scratch, { recursive: true });
  const copy = (name: string, index: number): BackupFile => {
    copyDatabase(join(root, name), join(scratch, String(index)));
    return { name, path: join(scratch, String(index)) };
  };
  const site = copy(DATABASE_FILE, 0);
  const finals = [...filesIn(root, "finals/")].filter(isDatabase).map((name, index) => copy(name, index + 1));
  const others = [...filesIn(root)].filter((name) => !isDatabase(name));
  return [site, ...finals, ...others.map((name) => ({ name, path: join(root, name) }))];
}

/** The destination appears only once it is whole. */
export async function backUpSite(folder: string, destination: string, signal?: AbortSignal): Promise<void> {
  const site = new SiteFolder(folder);
  if (!existsSync(site.database)) throw new InputError(english("backup.noSite", { folder, file: DATABASE_FILE }));
  if (existsSync(destination)) throw new InputError(english("backup.exists", { destination }));
  if (resolve(destination).startsWith(site.root + sep)) throw new InputError(english("backup.inside", { destination }));
  const partial = `${resolve(destination)}.partial-${process.pid}`;
  try {
    mkdirSync(partial, { recursive: true, mode: 0o700 });
    const scratch = join(partial, TEMPORARY_FOLDER);
    for (const { name, path } of prepareBackup(site, scratch)) {
      signal?.throwIfAborted();
      await mkdir(dirname(join(partial, name)), { recursive: true });
      await copyFile(path, join(partial, name), constants.COPYFILE_FICLONE).catch((error: unknown) => {
        if (!isMissing(error)) throw error;
      });
    }
    rmSync(scratch, { recursive: true });
    renameSync(partial, destination);
  } catch (error) {
    rmSync(partial, { recursive: true, force: true });
    throw signal?.aborted ? error : fileError(destination, error);
  }
}
