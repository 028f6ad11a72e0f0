// From what a user has picked or dropped to the one file that is uploaded.
import { isJunk } from "@agon/arena/portable";
import { language } from "../../i18n/language.ts";

const MEGABYTE = 2 ** 20;

/** Each by its path, which begins with the name of the folder that was chosen, if one was. */
export type BotFiles = readonly (readonly [path: string, file: File])[];

export const pickedFiles = (files: readonly File[]): BotFiles =>
  files.map((file) => [file.webkitRelativePath || file.name, file]);

async function filesBelow(entry: FileSystemEntry): Promise<BotFiles> {
  if (isJunk(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  // A reader gives a large folder in parts.
  for (;;) {
    const part = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (part.length === 0) return (await Promise.all(entries.map(filesBelow))).flat();
    entries.push(...part);
  }
}

/** Call it during the event, as the browser then empties `dropped`. */
export async function droppedFiles(dropped: DataTransfer): Promise<BotFiles> {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles([...dropped.files]);
  return (await Promise.all(entries.map(filesBelow))).flat();
}

/** Without the junk, and without a Python environment, which may have any name. */
function wantedOf(files: BotFiles): BotFiles {
  const environments = files.flatMap(([path]) => /^(.+\/.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
  return files.filter(
    ([path]) => !path.split("/").some(isJunk) && !environments.some((folder) => path.startsWith(folder)),
  );
}

const tooLarge = (name: string, megabytes: number): Error =>
  new Error(language.t("ui.site.upload.tooLarge", { name, megabytes }));

/** It stops as soon as the zip has passed the limit, so that a huge folder is refused quickly. */
async function zipOf(name: string, files: BotFiles, maxMegabytes: number): Promise<File> {
  const { ZipWriter } = await import("@zip.js/zip.js/lib/zip-core-writer.js");
  const parts: BlobPart[] = [];
  let size = 0;
  const output = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(part) {
      size += part.length;
      if (size > maxMegabytes * MEGABYTE) throw tooLarge(name, maxMegabytes);
      parts.push(part);
    },
  });
  const zip = new ZipWriter(output, { useWebWorkers: false });
  for (const [path, file] of files) await zip.add(path, file.stream());
  await zip.close();
  return new File(parts, name);
}

/** A file on its own goes as it is, and anything else as a zip. */
export async function uploadOf(given: BotFiles, maxMegabytes: number): Promise<File> {
  const files = wantedOf(given);
  if (files.length === 0) throw new Error(language.t("ui.site.upload.noFiles"));
  const [[firstPath, first]] = files;
  const [folder] = firstPath.split("/");
  const isFolder = files.every(([path]) => path.startsWith(`${folder}/`));
  if (isFolder || files.length > 1) return zipOf(`${isFolder ? folder : "bot"}.zip`, files, maxMegabytes);
  if (first.size > maxMegabytes * MEGABYTE) throw tooLarge(first.name, maxMegabytes);
  return first;
}
