// From what an organiser names to the submissions of a tournament, one for each student or team.
import { resolve } from "node:path";
import { InputError } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import type { TournamentReport } from "@agon/core/tournament";
import { english } from "../locales/english.ts";
import type { Course, GradeSite } from "../roster/course.ts";
import { type Roster, readRoster } from "../roster/read-roster.ts";
import { assignToStudents } from "./assign.ts";
import { likelyAuthor, oneForEachAuthor } from "./choose-hand-in.ts";
import { collectSubmissions, type NamedBots, type Origin, type Submission, withNames } from "./collect.ts";
import { listHandIns } from "./list-hand-ins.ts";

export interface EntrySources extends NamedBots {
  /** Folders or zips in which each file, folder or archive is a bot, or downloads from a course site. */
  readonly entries?: readonly string[];
  /** A CSV or xlsx file that lists the students. A tournament's folder remembers what it says. */
  readonly roster?: string;
  /** The course site for which the grades are also written. A tournament's folder remembers it. */
  readonly gradesFor?: GradeSite;
}

export interface Entries {
  readonly submissions: readonly Submission[];
  /** Entries that are left out without being submissions. */
  readonly rejects?: TournamentReport["rejects"];
  readonly course?: Course;
  readonly warnings: readonly string[];
}

/** What a tournament's last run has left. */
export interface EarlierEntries {
  readonly course?: Course;
  /** Whether it was begun by a release that took each item of a download for a bot. Its bots keep their names. */
  readonly isPlain: boolean;
}

/** `out`, the tournament's own folder, is never a submission. */
export async function gatherEntries(
  host: GameHost,
  sources: EntrySources & { readonly out?: string },
  earlier?: EarlierEntries,
): Promise<Entries> {
  const { out, entries = [], gradesFor = earlier?.course?.grades_for } = sources;
  const remembered: Roster | undefined = earlier?.course && { course: earlier.course, warnings: [] };
  const roster = sources.roster === undefined ? remembered : await readRoster(sources.roster);
  if (gradesFor && !roster) throw new InputError(english("roster.neededForGrades", { site: gradesFor }));

  const isPlain = !roster && earlier?.isPlain === true;
  const skipped = [out, sources.roster].flatMap((path) => (path === undefined ? [] : resolve(path)));
  const handIns: Origin[] = [];
  for (const [download, typed] of entries.entries())
    for (const handIn of await listHandIns(typed, { students: roster?.course.students, skipped, isPlain }))
      handIns.push({ ...handIn, kind: "path", isContest: false, params: {}, download });
  const found = await collectSubmissions(host, sources, out, handIns);
  if (isPlain) return { submissions: found, warnings: [] };
  if (!roster) {
    const { submissions, warnings } = await oneForEachAuthor(
      host,
      found,
      (handIn) => (handIn.origin.download === undefined ? undefined : likelyAuthor(host, handIn)),
      ({ origin }) => origin.clues.label,
    );
    return { submissions: withNames(submissions), warnings };
  }

  const { course } = roster;
  const { submissions, students, warnings } = await assignToStudents(host, found, course, earlier?.course?.students);
  return {
    submissions,
    course: { ...course, students, ...(gradesFor && { grades_for: gradesFor }) },
    warnings: [...roster.warnings, ...warnings],
  };
}
