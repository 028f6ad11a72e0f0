import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@agon/core";

const NOT_A_PROGRAM = /\.(sh|py|pl|bat|so|dll|dylib|o|a|c|cc|cpp|h|hpp|md|txt|json|log)$|^\.|makefile$/i;

export function hasMakefile(folder: string): boolean {
  return readdirSync(folder).some((name) => /^(GNU)?makefile$/i.test(name));
}

/** The path of what `make` has built: the newest program in the folder. */
export function madeProgram(folder: string): string {
  const programs = readdirSync(folder)
    .filter((name) => !NOT_A_PROGRAM.test(name))
    .map((name) => ({ path: join(folder, name), stat: statSync(join(folder, name), { throwIfNoEntry: false }) }))
    .filter(
      ({ path, stat }) => stat?.isFile() && (process.platform === "win32" ? path.endsWith(".exe") : stat.mode & 0o111),
    )
    .sort((a, b) => Number(b.stat?.mtimeMs) - Number(a.stat?.mtimeMs));
  if (programs.length > 0) return programs[0].path;
  throw new InputError(`${folder}: make left no program there. Name the command in an agon.json.`);
}
