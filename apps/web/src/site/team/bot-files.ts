// From what a user has picked or dropped to the one file that is uploaded.
import { isJunk } from "@agon/arena/portable";
import { language } from "../../i18n/language.ts";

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

/** It stops as soon as the zip has passed `maxBytes`, so that a huge folder is refused quickly. */
async function zipOf(files: BotFiles, maxBytes: number): Promise<Blob> {
  const { Zip, ZipDeflate } = await import("fflate");
  const parts: BlobPart[] = [];
  let size = 0;
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part as BlobPart);
    size += part.length;
  });
  for (const [path, file] of files) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    const reader = file.stream().getReader();
    for (let isDone = false; !isDone; ) {
      const { done, value = new Uint8Array() } = await reader.read();
      entry.push(value, done);
      if (size > maxBytes) return new Blob(parts);
      isDone = done;
    }
  }
  zip.end();
  return new Blob(parts);
}

/** A file on its own goes as it is, and anything else as a zip. */
export async function uploadOf(given: BotFiles, maxMegabytes: number): Promise<File> {
  const maxBytes = maxMegabytes * 2 ** 20;
  const files = wantedOf(given);
  if (files.length === 0) throw new Error(language.t("ui.site.upload.noFiles"));
  const [[firstPath, first]] = files;
  const [folder] = firstPath.split("/");
  const isFolder = files.every(([path]) => path.startsWith(`${folder}/`));
  const upload =
    files.length === 1 && !isFolder
      ? first
      : new File([await zipOf(files, maxBytes)], `${isFolder ? folder : "bot"}.zip`);
  if (upload.size > maxBytes)
    throw new Error(language.t("ui.site.upload.tooLarge", { name: upload.name, megabytes: maxMegabytes }));
  return upload;
}
