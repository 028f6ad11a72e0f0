import { readdirSync } from "node:fs";
import { join } from "node:path";
import { configObject, InputError, naming, validate } from "@agon/core";
import { z } from "zod";
import { configFiles } from "../files/read.ts";
import { isFile } from "./command.ts";

export const MANIFEST = "agon.json";
export const BOT_FILE = /\.(py|m?[jt]s|cjs)$/i;

const NOT_A_COMMAND = "must be a command line, or a list of a program and its arguments";
const command = z
  .union([z.string().trim(), z.array(z.string())], { error: NOT_A_COMMAND })
  .refine((given) => Boolean(given[0]), NOT_A_COMMAND)
  .refine((given) => !String(given).includes("\0"), "must not hold a null character");
const manifestSchema = configObject({
  name: z.string().trim().min(1).max(100).optional(),
  command,
  build: command.optional(),
});
export type Manifest = z.infer<typeof manifestSchema>;

export function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, MANIFEST);
  if (!isFile(path)) return undefined;
  const json = configFiles.readJson(path);
  return naming(path, () => validate(manifestSchema, json));
}

/** The folder's only bot file, or among several the only one that is called `bot` or `main`. */
export function evidentEntry(folder: string): string {
  const files = readdirSync(folder).filter((name) => BOT_FILE.test(name) && !/^\.|\.d\.ts$/.test(name));
  const entries = files.length > 1 ? files.filter((name) => /^(bot|main)\.\w+$/i.test(name)) : files;
  if (entries.length === 1) return join(folder, entries[0]);
  const found =
    files.length > 0 ? `it has several bot files (${files.slice(0, 5).join(", ")})` : "it has no bot file or makefile";
  throw new InputError(`${folder}: ${found}. Name one file, or add an ${MANIFEST} with a "command".`);
}
