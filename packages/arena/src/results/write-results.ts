// The organiser's files, which are worked out afresh from the tournament each time.
import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { GameHost } from "@agon/core/host";
import { languageOf } from "@agon/core/input";
import type { Language } from "@agon/core/view";
import { BYTE_ORDER_MARK } from "../files/csv.ts";
import { configFiles, fileError } from "../files/read.ts";
import { type FileContent, replaceTogether } from "../files/replace-together.ts";
import { unusedName } from "../files/safe-names.ts";
import { english } from "../locales/english.ts";
import type { GradeSite } from "../roster/course.ts";
import { readTournament } from "../tournaments/storage/read-report.ts";
import type { FeedbackChoice } from "./feedback/files.ts";
import { gradeImportCsv } from "./grade-import.ts";
import { gradesCsv } from "./grades.ts";
import { matchesCsv } from "./matches-csv.ts";
import { sourceFiles } from "./source-files.ts";

/** Lists what was written last time, one name to a line, and then the language of the feedback. */
const LIST_FILE = ".results";

export type ResultPart = "grades" | "sources" | "matches" | "feedback";

export interface ResultsOptions extends FeedbackChoice {
  /** Another folder to write into than the tournament's own. */
  readonly out?: string;
  /** Writes nothing else. */
  readonly only?: ResultPart;
  /** In place of the course site that the tournament remembers. */
  readonly gradesFor?: GradeSite;
  /** Of the feedback. By default it is as last time, or else English. */
  readonly language?: Language;
  readonly signal?: AbortSignal;
  warn?(message: string): void;
}

function writtenBefore(folder: string): { names: string[]; language: Language } {
  const path = join(folder, LIST_FILE);
  const text = existsSync(path) ? configFiles.readText(path) : "";
  return { names: text.match(/^\w[\w.-]*$/gm) ?? [], language: languageOf(/^language: (.*)$/m.exec(text)?.[1] ?? "") };
}

/** An organiser may have made a file of that name with a script of their own. */
function setAside(path: string, { warn }: ResultsOptions): void {
  if (!existsSync(path)) return;
  const aside = unusedName(`${path}.old`);
  try {
    renameSync(path, aside);
  } catch (error) {
    throw fileError(path, error);
  }
  warn?.(english("results.setAside", { path, aside }));
}

/** Writes them into the tournament's folder, all or none. */
export async function writeResults(
  folder: string,
  hosts: readonly GameHost[],
  options: ResultsOptions = {},
): Promise<void> {
  const { tournament, report } = await readTournament(folder, hosts);
  const host = hosts.find(({ game }) => game.id === report.game) as GameHost;
  const { out = folder, only, gradesFor = tournament.admitted.course?.grades_for, entry, withoutHiddenPanel } = options;
  const { names: earlier, language: earlierLanguage } = writtenBefore(out);
  const { language = earlierLanguage, signal } = options;
  const wants = (part: ResultPart): boolean => only === undefined || only === part;
  // It loads the translations, which most commands do without.
  const { feedbackFiles } = await import("./feedback/files.ts");

  function* results(): Generator<FileContent> {
    const { admitted } = tournament;
    if (wants("grades")) yield ["grades.csv", BYTE_ORDER_MARK + gradesCsv(admitted, report)];
    if (wants("grades") && gradesFor)
      yield [`grades-${gradesFor}.csv`, BYTE_ORDER_MARK + gradeImportCsv(gradesFor, admitted, report)];
    if (wants("sources")) yield* sourceFiles(folder, host, admitted);
    if (wants("matches")) yield ["matches.csv", BYTE_ORDER_MARK + matchesCsv(report, tournament.plan.conditions.seats)];
    if (wants("feedback"))
      yield* feedbackFiles({ folder, host, tournament, report, language, entry, withoutHiddenPanel });
  }
  function* withList(): Generator<FileContent> {
    const names = new Set<string>();
    for (const file of results()) {
      names.add(file[0].split("/")[0]);
      yield file;
    }
    for (const name of names) if (!earlier.includes(name)) setAside(join(out, name), options);
    yield [LIST_FILE, `${[...names].join("\n")}\nlanguage: ${language}\n`];
  }
  await replaceTogether(out, withList(), { stale: earlier, signal });
}
