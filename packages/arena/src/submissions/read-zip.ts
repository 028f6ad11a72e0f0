import { InputError } from "@agon/core";
import type { Entry, FileEntry } from "@zip.js/zip.js";
import { english } from "../locales/english.ts";
import { type ListedItem, type Listing, MAX_LISTED_ITEMS, pathInArchive, tooManyFiles } from "./contents.ts";

const gbk = new TextDecoder("gb18030");

/** The library reads UTF-8 and the Unicode Path field. Where it would use DOS's code page, our users have GBK. */
const decodeText = (bytes: Uint8Array, encoding: string): string | undefined =>
  encoding === "cp437" ? gbk.decode(bytes) : undefined;

/** A short name in GBK can also be valid UTF-8. Windows sets a flag on names in UTF-8, so one without it is read as GBK. */
function nameOf({ filename, rawFilename, bitFlag, msDosCompatible, extraFieldUnicodePath }: Entry): string {
  const isUnstated = msDosCompatible && !bitFlag?.languageEncodingFlag && !extraFieldUnicodePath;
  return isUnstated && !/[\u0800-\uffff]/.test(filename) ? gbk.decode(rawFilename) : filename;
}

/** An entry that unpacks to more than it declares is cut off there, so the limits hold whatever the zip claims. */
export async function zipListing(zip: Uint8Array): Promise<Listing<ListedItem & { entry: Entry }>> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } = await import("@zip.js/zip.js");
  // Names are checked by `pathInArchive`, as a tar's are.
  // Some writers set other flags in an entry's own header than in the directory, and the checksum still tells of damage.
  const checks = { checkCrc32: true, checkLocalDirectory: false, filenameValidation: "tolerant" } as const;
  const options = { decodeText, useWebWorkers: false, ...checks };
  const items: (ListedItem & { entry: Entry })[] = [];
  let listed = 0;
  for await (const entry of new ZipReader(new Uint8ArrayReader(zip), options).getEntriesGenerator()) {
    if (++listed > MAX_LISTED_ITEMS) throw tooManyFiles();
    const path = pathInArchive(nameOf(entry));
    if (path === undefined) continue;
    if (entry.encrypted) throw new InputError(english("archive.password"));
    const kind = entry.directory || entry.filename.endsWith("\\") ? "folder" : entry.symlink ? "link" : "file";
    const isExecutable = ((entry.externalFileAttributes >>> 16) & 0o100) !== 0;
    items.push({ path, kind, size: entry.uncompressedSize, isExecutable, entry });
  }
  return {
    items,
    async read(files) {
      const contents: Uint8Array[] = [];
      for (const { path, entry } of files) {
        const damaged = (cause: unknown): never => {
          throw new Error(english("archive.damagedEntry", { path }), { cause });
        };
        contents.push(await (entry as FileEntry).getData(new Uint8ArrayWriter()).catch(damaged));
      }
      return contents;
    },
  };
}
