// A folder for each entry, which can be handed to its authors as it is.
import { join } from "node:path";
import type { GameHost } from "@agon/core/host";
import type { TournamentReport } from "@agon/core/tournament";
import { Translator } from "@agon/core/translation";
import type { Language } from "@agon/core/view";
import { openReplay } from "../../files/open-replay.ts";
import type { FileContent } from "../../files/replace-together.ts";
import { folderNames } from "../../files/safe-names.ts";
import { catalogs } from "../../locales/index.ts";
import type { Tournament } from "../../tournaments/plan.ts";
import { hasForfeited } from "../../tournaments/points.ts";
import { replayPathOf } from "../../tournaments/schedule.ts";
import { publicNames, redactor, withoutBotFolders } from "../public-names.ts";
import { publicReplay } from "../public-replay.ts";
import { type Feedback, faultIn, feedbackOf } from "./feedback.ts";
import { feedbackPage, type PageContext, type ShownMatch } from "./page.ts";

export interface FeedbackChoice {
  /** The one entry whose feedback is wanted. */
  readonly entry?: string;
  /** Also keeps back the matches against hidden reference bots in which an entry forfeited. */
  readonly withoutHiddenPanel?: boolean;
}

export interface FeedbackSource extends FeedbackChoice {
  readonly folder: string;
  readonly host: GameHost;
  readonly tournament: Tournament;
  readonly report: TournamentReport;
  readonly language: Language;
}

const PHRASE_PLACES = { en: 0, "zh-Hans": 1, "zh-Hant": 2 } as const;

function contextFor({ host, tournament, report, language }: FeedbackSource): PageContext {
  const translator = new Translator(language);
  translator.add("arena", catalogs);
  if (host.view.catalogs) translator.add(host.game.id, host.view.catalogs);
  const t: PageContext["t"] = (code, values = {}) => translator.format({ namespace: "arena", code, values });
  const { admitted } = tournament;
  const rename = publicNames(admitted);
  const hidden = admitted.entrants.filter(({ panel }) => panel === "hidden").map(({ name }) => name);
  return {
    ...{
      language,
      t,
      title: host.view.title?.[PHRASE_PLACES[language]] ?? host.game.title,
      entryCount: report.points?.length ?? 0,
    },
    translate: (text) => translator.translate(text),
    nameOf: (bot) => rename(bot) ?? t("ui.feedback.hiddenBot", { number: hidden.indexOf(bot) + 1 }),
    redact: redactor(tournament, rename, {}),
  };
}

/** The page, and the replays that it names. They have the entry's own logs, and nobody else's. */
function* filesOf(feedback: Feedback, { folder, host }: FeedbackSource, context: PageContext): Generator<FileContent> {
  const view = {
    rename: context.nameOf,
    showsLogsOf: (bot: string) => bot === feedback.entrant?.name,
    editLog: withoutBotFolders,
  };
  const shown: ShownMatch[] = [];
  for (const [kind, matches] of [
    ["fault", feedback.faults],
    ["loss", feedback.losses],
  ] as const) {
    for (const [index, match] of matches.entries()) {
      const { replay } = openReplay(join(folder, replayPathOf(match.id)), [host]);
      const file = `${kind}-${index + 1}.jsonl.gz`;
      shown.push({ ...match, file, fault: hasForfeited(match) ? faultIn(replay, match.seat) : undefined });
      yield [file, publicReplay(host.game, replay, view)];
    }
  }
  yield ["index.html", feedbackPage(feedback, shown, context)];
}

export function* feedbackFiles(source: FeedbackSource): Generator<FileContent> {
  const { tournament, report, entry, withoutHiddenPanel } = source;
  const context = contextFor(source);
  const all = feedbackOf(
    tournament,
    report,
    publicNames(tournament.admitted),
    context.nameOf,
    withoutHiddenPanel,
  ).filter(({ bot }) => entry === undefined || bot === entry);
  const folders = folderNames(all.map(({ bot }) => bot));
  for (const [index, feedback] of all.entries())
    for (const [file, content] of filesOf(feedback, source, context))
      yield [`feedback/${folders[index]}/${file}`, content];
}
