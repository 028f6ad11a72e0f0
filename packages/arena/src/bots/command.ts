import { existsSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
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

const DEVICE = /^\/(dev|proc|sys)(\/|$)/;

/** The words of a command line that name a file or a folder. Those are all that such a bot has of its own. */
export function pathsNamed(line: string): string[] {
  const unquote = (word: string): string => word.replace(/"([^"]*)"|'([^']*)'|\\( )/g, "$1$2$3");
  const { command, shell } = commandSpec(line);
  const words = shell ? (line.match(WORD) ?? []).map(unquote) : [relative("", command)];
  return words.filter((word) => existsSync(word) && !holdsUserFiles(resolve(word)) && !DEVICE.test(word));
}
