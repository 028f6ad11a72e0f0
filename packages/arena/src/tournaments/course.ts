// What a class's hand-ins add to the list of admitted bots.
import type { GameHost } from "@agon/core/host";
import { type EarlierEntries, type Entries, type EntrySources, gatherEntries } from "../entries/gather.ts";
import { fingerprintOf, ownSources } from "../entries/own-sources.ts";
import { entriesOf, type ReadyEntries } from "../entries/ready.ts";
import { english } from "../locales/english.ts";
import type { BotStore } from "../submissions/bot-store.ts";
import type { AdmittedBots, Entrant, Tournament } from "./plan.ts";
import { type PanelSources, withPanel } from "./reference-bots.ts";
import { seededFromBots } from "./seeding.ts";

/** With these, each student's entry has the name under which it qualified. Finals give no grades to a course site unasked. */
function qualifyingEntries(seededFrom?: string): EarlierEntries | undefined {
  const course = seededFromBots(seededFrom)?.course;
  if (!course) return undefined;
  const { grades_for: _, ...rest } = course;
  return { course: rest, isPlain: false };
}

/** All the submissions of a run, with the reference bots. */
export async function entriesFor(
  options: EntrySources &
    PanelSources & {
      readonly host: GameHost;
      readonly out?: string;
      readonly seededFrom?: string;
      readonly ready?: ReadyEntries;
    },
  earlier?: Pick<Tournament, "plan" | "admitted">,
): Promise<Entries> {
  const { host, roster, ready } = options;
  if (ready) return entriesOf(ready);
  const course = earlier?.admitted.course;
  const known = earlier ? { course, isPlain: !earlier.plan.reads_downloads } : qualifyingEntries(options.seededFrom);
  const entries = await gatherEntries(host, options, known);
  const isRenamed = roster !== undefined && earlier !== undefined && !course;
  return {
    ...entries,
    submissions: await withPanel(host, options, entries.submissions),
    warnings: [...(isRenamed ? [english("roster.addedLater")] : []), ...entries.warnings],
  };
}

/** Bots with parameters are the organiser's variants of one file. */
function copyWarnings(host: GameHost, entrants: readonly Entrant[], botStore: BotStore): string[] {
  const byCode = new Map<string, string[]>();
  for (const { name, source } of entrants) {
    const code = source.kind === "bundle" && !source.params && fingerprintOf(ownSources(host, source, botStore));
    if (code) byCode.set(code, [...(byCode.get(code) ?? []), name]);
  }
  const copies = [...byCode.values()].filter(({ length }) => length > 1);
  return copies.map(([bot, ...others]) => english("tournament.sameFiles", { bot, others: others.join(", ") }));
}

/** For bots that have just been checked, and so have no earlier versions among them. */
export function withCourse(
  admitted: AdmittedBots,
  { submissions, rejects = [], course, warnings }: Entries,
  { host, botStore }: { readonly host: GameHost; readonly botStore: BotStore },
): AdmittedBots {
  const unmatched = submissions.flatMap(({ name, refusal }) => (refusal ? name : []));
  return {
    ...admitted,
    rejects: [...admitted.rejects, ...rejects],
    warnings: [...warnings, ...admitted.warnings, ...copyWarnings(host, admitted.entrants, botStore)],
    ...(course && { course: { ...course, unmatched } }),
  };
}
