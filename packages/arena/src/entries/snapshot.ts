import type { GameHost } from "@agon/core/host";
import { isFile } from "../files/is-file.ts";
import { fileError, readFileWithin } from "../files/read.ts";
import { english } from "../locales/english.ts";
import type { BotSource } from "../matches/bot-version.ts";
import { BotStore } from "../submissions/bot-store.ts";
import { hashOf, packBundle, readBundle } from "../submissions/bundle.ts";
import { choiceMark } from "../submissions/choice-mark.ts";
import { splitCommand } from "../submissions/command-words.ts";
import { isEmptyFolder, MAX_SUBMISSION_BYTES, type SubmittedFile } from "../submissions/contents.ts";
import { Environments } from "../submissions/environments.ts";
import { isJunk } from "../submissions/junk.ts";
import { sourcesAmong, unwrap } from "../submissions/layout.ts";
import { noBotFound } from "../submissions/no-bot-message.ts";
import { isCompiled, type SubmissionFiles } from "../submissions/read-submission.ts";
import { isScript, languageOf } from "../submissions/source-file.ts";
import type { Submission } from "./collect.ts";

/** A command has no folder to copy. The files that it names are the best sign of whether it has changed. */
function hashOfCommand(spec: string): string {
  const line = spec.slice("cmd:".length).trim();
  const words = [line, ...splitCommand(line)];
  const files = words.filter(isFile).map((path) => hashOf(readFileWithin(path, MAX_SUBMISSION_BYTES)));
  return hashOf([line, ...files].join("\n"));
}

/** The same for bundles that differ only in what releases have read differently: environments, junk, empty folders and code pages. */
function contentSignature(files: readonly SubmittedFile[]): string {
  const environments = new Environments(files.map(({ path }) => path));
  const kept = unwrap(
    files.filter(
      (file) => !isEmptyFolder(file) && !environments.isPython(file.path) && !file.path.split("/").some(isJunk),
    ),
  );
  const lines = kept.map(({ path, bytes }) => `${path.replace(/\P{ASCII}+/gu, "?")} ${hashOf(bytes)}`);
  return lines.sort().join("\n");
}

/** What a tournament has known a bot as, and where it keeps that. */
export interface EarlierVersion {
  readonly source: BotSource;
  readonly botStore: BotStore;
}

/** Match ids hash the source, so a bot that has not changed keeps the bundle that an earlier release made of it. */
function keptBundle(
  { source, botStore }: EarlierVersion,
  now: Buffer,
  files: readonly SubmittedFile[],
): Buffer | undefined {
  if (source.kind !== "bundle" || source.hash === hashOf(now) || !botStore.has(source.hash)) return undefined;
  const bundle = botStore.get(source.hash);
  const before = readBundle(bundle);
  return !before.some(isEmptyFolder) && contentSignature(before) === contentSignature(files) ? bundle : undefined;
}

/** Fixes a submission as it is now, so that editing it cannot change a tournament under way. */
export async function snapshot(
  host: GameHost,
  { name, origin, refusal }: Submission,
  botStore: BotStore,
  earlier?: EarlierVersion,
): Promise<{ source: BotSource; warnings: readonly string[] } | { reason: string }> {
  if (refusal) return { reason: refusal };
  if (origin.kind === "stored") {
    const { source, botFolder } = origin;
    if (source.kind === "bundle" && !botStore.has(source.hash)) botStore.put(new BotStore(botFolder).get(source.hash));
    return { source, warnings: [] };
  }
  let read: SubmissionFiles;
  try {
    if (origin.kind !== "path") {
      const { kind, spec } = origin;
      const source: BotSource =
        kind === "builtin" ? { kind, spec } : { kind: "in-place", spec, hash: hashOfCommand(spec) };
      return { source, warnings: [] };
    }
    read = await origin.read(host);
  } catch (error) {
    return { reason: fileError(name, error).message };
  }

  const { files, isLoneFile, warnings } = read;
  const sources = sourcesAmong(files);
  const [first] = files;
  const isProgram = files.length === 1 && !isScript(first.path) && isCompiled(first.bytes);
  const contest = origin.isContest || (isProgram && host.contestLauncher !== undefined);
  // A C++ file is built in a folder, as a folder's bot is.
  const isEntry = (isProgram && contest) || (isLoneFile && languageOf(first.path) !== "cpp");
  if (sources.length === 0 || (isEntry && !contest && !isScript(first.path)))
    return { reason: noBotFound(host, sources) };

  let chosen: string | undefined;
  try {
    chosen = choiceMark(host, files, sources, isEntry || contest);
  } catch (error) {
    return { reason: fileError(english("archive.notUnpacked"), error).message };
  }
  const bundle = packBundle(files);
  const where = { entry: isEntry ? first.path : "", contest, ...(chosen !== undefined && { chosen }) };
  const kept = earlier && keptBundle(earlier, bundle, files);
  const params = Object.keys(origin.params).length > 0 && { params: origin.params };
  return { source: { kind: "bundle", hash: botStore.put(kept ?? bundle), ...where, ...params }, warnings };
}
