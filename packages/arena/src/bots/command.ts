import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { ProcessSpec } from "@agon/core";
import { holdsUserFiles } from "../sandbox/paths.ts";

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

/** A word of a command line, with its quotes. An option's value after `=` is a word of its own. */
const WORD = /(?:"[^"]*"|'[^']*'|\\ |[^\s"'=;|&<>])+/g;

/** The files and folders that a command line names, which are all that such a bot has of its own. */
export function pathsNamed(line: string): string[] {
  const { command, shell } = commandSpec(line);
  const unquote = (word: string): string => word.replace(/"([^"]*)"|'([^']*)'|\\( )/g, "$1$2$3");
  const words = shell ? (line.match(WORD) ?? []).map(unquote) : [command];
  const paths = words.map((word) => resolve(word));
  return [...new Set(paths)].filter(
    (path) => existsSync(path) && !holdsUserFiles(path) && !/^\/(dev|proc|sys)\b/.test(path),
  );
}
