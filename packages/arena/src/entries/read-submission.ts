// Paths are bytes here, as a class's archive that was unpacked on Linux can leave names that are not UTF-8.
import { lstatSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { sep } from "node:path";
import { InputError, preview } from "@agon/core";
import { Allowance, checkPath, isLitter, type SubmittedFile, unwrap } from "./contents.ts";
import { decodeName } from "./names.ts";
import { readZip } from "./read-zip.ts";

export interface FolderItem {
  readonly name: string;
  readonly location: Buffer;
}

const inside = (folder: Buffer, name = Buffer.alloc(0)): Buffer => Buffer.concat([folder, Buffer.from(sep), name]);
const realPath = (location: Buffer): Buffer => realpathSync.native(location, "buffer");

export function listFolder(folder: Buffer): FolderItem[] {
  return readdirSync(folder, "buffer")
    .sort(Buffer.compare)
    .map((name) => ({ name: decodeName(name), location: inside(folder, name) }))
    .filter(({ name }) => !isLitter(name));
}

function readFile(path: string, location: Buffer, { mode }: Stats): SubmittedFile {
  return { path: checkPath(path), isExecutable: (mode & 0o100) !== 0, bytes: readFileSync(location) };
}

function readFolder(root: Buffer): SubmittedFile[] {
  const within = inside(realPath(root));
  const allowance = new Allowance();
  const found: Parameters<typeof readFile>[] = [];
  const walk = (folder: Buffer, prefix: string): void => {
    for (const { name, location } of listFolder(folder)) {
      if (lstatSync(location).isDirectory()) {
        walk(location, `${prefix}${name}/`);
        continue;
      }
      // Following a link outwards would hand the bot a neighbour's code, or the organiser's own files.
      const stats = statSync(location, { throwIfNoEntry: false });
      if (!stats?.isFile() || !realPath(location).subarray(0, within.length).equals(within)) {
        throw new InputError(`${preview(prefix + name)} is neither a file nor a link to one in the submission`);
      }
      allowance.spend(stats.size);
      found.push([prefix + name, location, stats]);
    }
  };
  walk(root, "");
  return found.map((file) => readFile(...file));
}

const isZip = ({ path }: SubmittedFile): boolean => /\.zip$/i.test(path);

/** A submission's files, and the one among them that is the bot. `entry` is empty where the whole folder is. */
export async function readSubmission({
  name,
  location,
}: FolderItem): Promise<{ files: readonly SubmittedFile[]; entry: string }> {
  const stats = statSync(location);
  if (!stats.isDirectory() && !stats.isFile()) throw new InputError("it is neither a file nor a folder");
  if (stats.isFile()) new Allowance().spend(stats.size);
  let files = stats.isFile() ? [readFile(name, location, stats)] : unwrap(readFolder(location));
  // Course platforms give each student a folder, with whatever was uploaded in it.
  const isPacked = files.length === 1 && isZip(files[0]);
  if (isPacked) files = unwrap(await readZip(files[0].bytes));
  if (files.length === 0) throw new InputError("it has no files");
  if (files.length === 1 && /\.(rar|7z|tar|t?gz|xz|zip)$/i.test(files[0].path)) {
    throw new InputError(`${preview(files[0].path)} is an archive that is not opened. Unpack it, or make one zip.`);
  }
  return { files, entry: stats.isFile() && !isPacked ? name : "" };
}
