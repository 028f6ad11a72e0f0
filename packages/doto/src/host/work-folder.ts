import {
  constants,
  copyFileSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import type { DotoBriefing } from "../types.ts";

/** What is copied for one match. A program may lie in a folder of downloads, so the rest is only linked. */
const COPIED_ENTRIES = 500;
const COPIED_BYTES = 32 * 2 ** 20;

/** Fills `to` with what `from` holds, nearest entries first. It replaces nothing that is already there. */
function mirror(from: string, to: string): void {
  // A program may lie in the temporary folder itself, beside its own work folder and its opponent's.
  const isTemporary = realpathSync(from) === realpathSync(dirname(to));
  const queue = readdirSync(from).filter((name) => !(isTemporary && name.startsWith("agon-")));
  let bytes = 0;
  const place = (entry: string, index: number): void => {
    const [source, twin] = [join(from, entry), join(to, entry)];
    const stat = statSync(source);
    const inside = stat.isDirectory() && !basename(entry).startsWith(".") ? readdirSync(source) : undefined;
    if (inside && (entry === "Maps" || queue.length + inside.length <= COPIED_ENTRIES)) {
      mkdirSync(twin, { recursive: true });
      for (const name of inside) queue.push(join(entry, name));
    } else if (stat.isFile() && index < COPIED_ENTRIES && bytes + stat.size <= COPIED_BYTES) {
      bytes += stat.size;
      copyFileSync(source, twin, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
    } else {
      symlinkSync(source, twin, stat.isDirectory() ? "junction" : "file");
    }
  };
  for (const [index, entry] of queue.entries()) {
    try {
      place(entry, index);
    } catch {
      // It is the map that ours replaces, or something that the bot could not have read either.
    }
  }
}

/**
 * Gives one run of a program the match's map and the files from beside the program. Those are copies, so that what it
 * writes reaches neither its author's folder nor its opponent.
 */
export function fillWorkFolder(folder: string, program: string, { map, rules }: DotoBriefing): void {
  mkdirSync(join(folder, "Maps"));
  writeFileSync(join(folder, "Maps", "0.json"), JSON.stringify({ ...map, time_of_game: rules.time_of_game }));
  mirror(dirname(program), folder);
}
