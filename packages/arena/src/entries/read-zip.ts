import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { InputError, messageOf, preview } from "@agon/core";
import type { Entry, ZipFile } from "yauzl";
import { Allowance, checkPath, isLitter, MAX_SUBMISSION_FILES, type SubmittedFile } from "./contents.ts";
import { decodeName } from "./names.ts";

const FILE_TYPE = 0o170000;
const LINK = 0o120000;
/** Folders and litter are not counted as files, but they too take time to list. */
const MAX_ENTRIES = 5 * MAX_SUBMISSION_FILES;

const modeOf = (entry: Entry): number => entry.externalFileAttributes >>> 16;

/** The entries that matter, by their path. */
async function listFiles(zip: ZipFile): Promise<Map<string, Entry>> {
  if (zip.entryCount > MAX_ENTRIES) throw new InputError(`it has more than the limit of ${MAX_SUBMISSION_FILES} files`);
  const allowance = new Allowance();
  const files = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    // PowerShell writes backslashes.
    const path = decodeName(entry.fileNameRaw).replaceAll("\\", "/").replace(/^\.\//, "");
    if (path === "" || path.endsWith("/") || path.split("/").some(isLitter)) continue;
    if (entry.isEncrypted()) throw new InputError("the zip needs a password");
    if ((modeOf(entry) & FILE_TYPE) === LINK) throw new InputError(`${preview(path)} is a link, and not a file`);
    allowance.spend(entry.uncompressedSize);
    files.set(checkPath(path), entry);
  }
  return files;
}

/** An entry that unpacks to more than it declares is cut off there, so the limits hold whatever the zip claims. */
export async function readZip(bytes: Uint8Array): Promise<SubmittedFile[]> {
  const { fromBufferPromise } = await import("yauzl");
  try {
    const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const zip = await fromBufferPromise(whole, { lazyEntries: true, decodeStrings: false, validateEntrySizes: true });
    const files: SubmittedFile[] = [];
    for (const [path, entry] of await listFiles(zip)) {
      const content = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(content) !== entry.crc32) throw new Error(`${path} is damaged`);
      files.push({ path, isExecutable: (modeOf(entry) & 0o100) !== 0, bytes: content });
    }
    return files;
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`it cannot be read as a zip: ${messageOf(error)}`);
  }
}
