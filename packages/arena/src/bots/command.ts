import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { ProcessSpec } from "@agon/core";

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * A command line for the system's shell, or a program and its arguments. A line that is just the path of a program
 * is run as that, so that it needs no quotes round its spaces, and `./bot` finds `bot.exe` on Windows.
 */
export function commandSpec(command: string | readonly string[], cwd = process.cwd()): ProcessSpec {
  const [program, ...args] = typeof command === "string" ? [command] : command;
  const path = [program, `${program}.exe`].map((name) => resolve(cwd, name)).find(isFile);
  return { command: path ?? program, args, cwd, shell: path === undefined && typeof command === "string" };
}
