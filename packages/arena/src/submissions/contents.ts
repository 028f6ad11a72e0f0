import { posix } from "node:path";
import { InputError } from "@agon/core";
import { preview } from "@agon/core/input";
import { english } from "../locales/english.ts";
import { isJunk } from "./junk.ts";

/** Unpacked. It leaves room for a trained model. */
export const MAX_SUBMISSION_BYTES = 256 * 2 ** 20;
export const MAX_SUBMISSION_FILES = 10_000;
/** Environments and junk files are not counted as files, but they too take time to list. */
export const MAX_LISTED_ITEMS = 100_000;
const MAX_PATH_LENGTH = 1000;
const MAX_PATH_DEPTH = 50;
/** Even of junk, whose paths are not checked. */
const MAX_NAME_LENGTH = 4096;

/** Browsers and course sites number a second upload before its last ending, as in `bot.tar (1).gz`. */
const ARCHIVE_NAME = /\.(zip|rar|7z|tar|t[gbx]z)$|\.tar[^/.]*\.(gz|bz2|xz|zst)$/i;

export const isArchive = (path: string): boolean => ARCHIVE_NAME.test(path);

export interface SubmittedFile {
  /** Relative, with forward slashes. One that ends in a slash is an empty folder. */
  readonly path: string;
  readonly isExecutable: boolean;
  readonly bytes: Uint8Array;
}

export const isEmptyFolder = ({ path }: Pick<SubmittedFile, "path">): boolean => path.endsWith("/");

/** What a folder or an archive says of one thing in it. A `link` is anything that cannot be copied as a file. */
export interface ListedItem {
  readonly path: string;
  readonly kind: "file" | "folder" | "link";
  readonly size: number;
  readonly isExecutable: boolean;
}

/** A folder or an archive, whose files are read only once they are known to be wanted and within the limits. */
export interface Listing<Item extends ListedItem = ListedItem> {
  readonly items: readonly Item[];
  read(files: readonly Item[]): Promise<Uint8Array[]>;
}

/** The folder that holds a path in a submission. The top one is "". */
export const folderOf = (path: string): string => posix.dirname(path).replace(/^\.$/, "");

/** From the nearest to the top. */
export function foldersAbove(path: string): string[] {
  return path === "" ? [] : [folderOf(path), ...foldersAbove(folderOf(path))];
}

export const isInside = (path: string, folder: string): boolean =>
  folder === "" || path === folder || path.startsWith(`${folder}/`);

const longPath = (path: string): InputError =>
  new InputError(english("archive.longPath", { path: preview(path), max: MAX_PATH_LENGTH }));

export function checkPath(path: string): string {
  const parts = path.split("/");
  const escapes = /^[a-z]:|[\0\\]/i.test(path) || parts.some((part) => ["", ".", ".."].includes(part));
  if (escapes) throw new InputError(english("archive.escapingPath", { path: preview(path) }));
  if (path.length > MAX_PATH_LENGTH) throw longPath(path);
  if (parts.length > MAX_PATH_DEPTH) {
    throw new InputError(english("archive.deepPath", { path: preview(path), max: MAX_PATH_DEPTH }));
  }
  return path;
}

/** An archive's name for an item as a path, or undefined if the item is junk or the top folder. */
export function pathInArchive(name: string): string | undefined {
  if (name.length > MAX_NAME_LENGTH) throw longPath(name);
  // PowerShell writes backslashes, and macOS writes accents apart from their letters.
  const path = name
    .normalize()
    .replaceAll("\\", "/")
    .replace(/^(\.\/)+|\/$/g, "");
  return path === "" || path === "." || path.split("/").some(isJunk) ? undefined : checkPath(path);
}

/** A file's name, in UTF-8 or else in GBK, which is what Chinese Windows leaves where no encoding is recorded. */
export function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).normalize();
  } catch {
    return new TextDecoder("gb18030").decode(bytes);
  }
}

export const tooManyFiles = (): InputError =>
  new InputError(english("archive.tooManyFiles", { max: MAX_SUBMISSION_FILES }));

export const tooManyBytes = (): InputError =>
  new InputError(english("archive.tooLarge", { megabytes: MAX_SUBMISSION_BYTES / 2 ** 20 }));

/** Counts a submission's files before they are read, so that one past the limits costs no time or memory. */
export class SizeBudget {
  private files = 0;
  private bytes = 0;

  hasRoomFor(sizes: readonly number[]): boolean {
    const bytes = sizes.reduce((sum, size) => sum + size, this.bytes);
    return this.files + sizes.length <= MAX_SUBMISSION_FILES && bytes <= MAX_SUBMISSION_BYTES;
  }

  spend(size: number): void {
    this.bytes += size;
    if (++this.files > MAX_SUBMISSION_FILES) throw tooManyFiles();
    if (this.bytes > MAX_SUBMISSION_BYTES) throw tooManyBytes();
  }
}
