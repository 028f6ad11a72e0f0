import { InputError } from "@agon/core";
import { english } from "../locales/english.ts";
import { isEmptyFolder, SizeBudget } from "./contents.ts";
import { folderListing } from "./read-folder.ts";
import { readListing } from "./read-listing.ts";

/** A bot's folder for uploading, without what a tournament would leave out too: environments, caches and version control. */
export async function zipFolder(folder: string): Promise<{ zip: Blob; warnings: readonly string[] }> {
  const { BlobWriter, Uint8ArrayReader, ZipWriter } = await import("@zip.js/zip.js");
  const { files, warnings } = await readListing(folderListing(Buffer.from(folder)), new SizeBudget());
  if (files.every(isEmptyFolder)) throw new InputError(english("archive.noFiles"));
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
  for (const file of files) {
    const reader = isEmptyFolder(file) ? undefined : new Uint8ArrayReader(file.bytes);
    await writer.add(file.path, reader, { executable: file.isExecutable });
  }
  return { zip: await writer.close(), warnings };
}
