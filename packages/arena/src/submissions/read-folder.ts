// Paths are bytes here, as a class's archive that was unpacked on Linux can leave names that are not UTF-8.
import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import { decodeName, type ListedItem, type Listing, MAX_LISTED_ITEMS, tooManyFiles } from "./contents.ts";
import { Environments } from "./environments.ts";
import { isJunk } from "./junk.ts";
import type { SearchedFile } from "./source-file.ts";

export interface FolderItem {
  readonly name: string;
  readonly location: Buffer;
}

interface Located {
  readonly path: string;
  readonly location: Buffer;
}

const inside = (folder: Buffer, name = Buffer.alloc(0)): Buffer => Buffer.concat([folder, Buffer.from(sep), name]);
const realPath = (location: Buffer): Buffer => realpathSync.native(location, "buffer");

export function listFolder(folder: Buffer): FolderItem[] {
  return readdirSync(folder, "buffer")
    .sort(Buffer.compare)
    .map((name) => ({ name: decodeName(name), location: inside(folder, name) }))
    .filter(({ name }) => !isJunk(name));
}

/** Nearest first. No link is followed, and no Python environment entered. `list` gives what a subfolder holds. */
function* walk(
  root: Buffer,
  environments: Environments,
  list: (folder: Located) => FolderItem[],
): Generator<Located & { isFolder: boolean }> {
  const folders: Located[] = [{ path: "", location: root }];
  for (const folder of folders) {
    const isTop = folder.path === "";
    const items = (isTop ? listFolder(root) : list(folder)).map(({ name, location }) => ({
      path: isTop ? name : `${folder.path}/${name}`,
      location,
    }));
    for (const { path } of items) environments.note(path);
    for (const item of items) {
      const isFolder = lstatSync(item.location, { throwIfNoEntry: false })?.isDirectory() ?? false;
      if (isFolder && !environments.isPython(item.path)) folders.push(item);
      yield { ...item, isFolder };
    }
  }
}

/** What a link leads to, or undefined if that is nothing, or a loop. */
function fileAt(location: Buffer): { size: number; mode: number } | undefined {
  try {
    const stats = statSync(location);
    return stats.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** For a folder that is to be copied. */
export function folderListing(root: Buffer): Listing<ListedItem & Located> {
  const within = inside(realPath(root));
  const items: (ListedItem & Located)[] = [];
  for (const { path, location, isFolder } of walk(root, new Environments(), (folder) => listFolder(folder.location))) {
    if (items.length >= MAX_LISTED_ITEMS) throw tooManyFiles();
    const file = fileAt(location);
    // Following a link outwards would hand the bot a neighbour's code, or the organiser's own files.
    const isOwnFile = file && realPath(location).subarray(0, within.length).equals(within);
    const kind = isFolder ? "folder" : isOwnFile ? "file" : "link";
    items.push({ path, location, kind, size: file?.size ?? 0, isExecutable: ((file?.mode ?? 0) & 0o100) !== 0 });
  }
  return { items, read: async (files) => files.map(({ location }) => readFileSync(location)) };
}

/** For a folder that is run where it lies. It has no limits, and may hold things that cannot be read. */
export function filesToSearch(folder: string): SearchedFile[] {
  const environments = new Environments();
  const list = ({ path, location }: Located): FolderItem[] =>
    environments.isAuthored(path) ? unlessUnreadable(() => listFolder(location), []) : [];
  const files: SearchedFile[] = [];
  for (const { path, location } of walk(Buffer.from(folder), environments, list)) {
    const file = environments.isAuthored(path) ? fileAt(location) : undefined;
    if (file)
      files.push({ path, size: file.size, read: () => unlessUnreadable(() => readFileSync(location), Buffer.of()) });
    if (files.length >= MAX_LISTED_ITEMS) break;
  }
  return files;
}

function unlessUnreadable<Value>(read: () => Value, otherwise: Value): Value {
  try {
    return read();
  } catch {
    return otherwise;
  }
}
