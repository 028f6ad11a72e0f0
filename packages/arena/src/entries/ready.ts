// Entries that another program has already collected, named and matched to their students, as a contest site has.
import type { TournamentReport } from "@agon/core/tournament";
import type { BotVersion } from "../matches/bot-version.ts";
import type { Course } from "../roster/course.ts";
import type { Submission } from "./collect.ts";
import type { Entries } from "./gather.ts";

export interface ReadyEntries {
  /** The folder of the `BotStore` that has their files. The tournament copies them. */
  readonly botFolder: string;
  /** A gauntlet's challenger comes first. */
  readonly bots: readonly (BotVersion & Pick<Submission, "roles" | "panel">)[];
  /** Entries that are known not to work. */
  readonly rejects: TournamentReport["rejects"];
  /** Each student's `entry` is the name of a bot or of a reject. */
  readonly course: Course;
}

export function entriesOf({ botFolder, bots, rejects, course }: ReadyEntries): Entries {
  const submissions = bots.map(
    ({ source, ...bot }): Submission => ({ ...bot, origin: { kind: "stored", spec: bot.name, source, botFolder } }),
  );
  return { submissions, rejects, course, warnings: [] };
}
