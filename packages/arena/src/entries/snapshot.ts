import { type GameHost, InputError } from "@agon/core";
import { isFile } from "../bots/command.ts";
import { BOT_FILE } from "../bots/folder.ts";
import { fileError, readFileWithin } from "../files/read.ts";
import type { BotSource } from "../venue/orders.ts";
import { hashOf, packBundle } from "./bundle.ts";
import { MAX_SUBMISSION_BYTES, type SubmittedFile } from "./contents.ts";
import type { Submission } from "./gather.ts";
import { readSubmission } from "./read-submission.ts";
import type { Shelf } from "./shelf.ts";

/** A command has no folder to copy. The files that it names are the best sign of whether it has changed. */
function hashOfCommand(spec: string): string {
  const line = spec.slice("cmd:".length).trim();
  const words = [line, ...[...line.matchAll(/"(.*?)"|'(.*?)'|\S+/g)].map((word) => word[1] ?? word[2] ?? word[0])];
  const files = words.filter(isFile).map((path) => hashOf(readFileWithin(path, MAX_SUBMISSION_BYTES)));
  return hashOf([line, ...files].join("\n"));
}

/** By the first bytes of ELF, Mach-O and Windows programs. */
function isCompiled(bytes: Uint8Array): boolean {
  return /^(7f454c46|cffaedfe|cafebabe|4d5a)/.test(Buffer.from(bytes.subarray(0, 4)).toString("hex"));
}

/** An upload, or a zip from Windows, loses the permission to execute. */
function withPermission(file: SubmittedFile): SubmittedFile {
  const isScript = Buffer.from(file.bytes.subarray(0, 2)).toString() === "#!";
  return { ...file, isExecutable: file.isExecutable || isScript || isCompiled(file.bytes) };
}

/** Fixes a submission as it is now, so that editing it cannot change a tournament under way. */
export async function snapshot(
  host: GameHost,
  { name, origin }: Submission,
  shelf: Shelf,
): Promise<{ source: BotSource } | { reason: string }> {
  let bundle: Buffer;
  let where: { entry: string; contest: boolean };
  try {
    if (origin.kind !== "path") {
      const { kind, spec } = origin;
      return { source: kind === "builtin" ? { kind, spec } : { kind: "in-place", spec, hash: hashOfCommand(spec) } };
    }
    const { files, entry } = await readSubmission(origin.item);
    const isProgram = files.length === 1 && !BOT_FILE.test(files[0].path) && isCompiled(files[0].bytes);
    const contest = origin.isContest || (isProgram && host.contestLauncher !== undefined);
    if (entry !== "" && !contest && !BOT_FILE.test(entry)) {
      throw new InputError("it is not a bot. A submission is a .py, .ts, .js or .mjs file, a folder or a zip.");
    }
    bundle = packBundle(files.map(withPermission));
    where = { entry: isProgram && contest ? files[0].path : entry, contest };
  } catch (error) {
    return { reason: fileError(name, error).message };
  }
  return { source: { kind: "bundle", hash: shelf.put(bundle), ...where } };
}
