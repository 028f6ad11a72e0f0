import type { PublicReport } from "@agon/core/tournament";
import type { ReactNode } from "react";
import { useTranslation } from "../i18n/language.ts";
import { message, type Wording } from "../i18n/messages.ts";
import { Loading, Problem } from "../notice.tsx";
import { linkTo } from "../route.ts";
import { useView } from "../use-view.ts";
import { Progress } from "./progress.tsx";
import { hasFinals, TournamentDetails } from "./tournament-details.tsx";
import { useReport } from "./use-report.ts";

const FORMATS: Readonly<Record<PublicReport["format"], Wording>> = {
  "round-robin": message("ui.standings.roundRobin"),
  swiss: message("ui.standings.swiss"),
  knockout: message("ui.standings.knockout"),
  cup: message("ui.standings.cup"),
  sample: message("ui.standings.sample"),
  gauntlet: message("ui.standings.gauntlet"),
  panel: message("ui.standings.panel"),
};

function Tournament({ report, query }: { report: PublicReport; query: URLSearchParams }): ReactNode {
  const { say, t } = useTranslation();
  const { game, format, comparison } = report;
  const view = useView(game);
  return (
    <>
      <header>
        <h1>
          {say(view?.title ?? game)} · {comparison ? t("ui.comparison.title") : say(FORMATS[format])}
        </h1>
        {hasFinals(report) && <a href={linkTo("present", { finals: "1" })}>{t("ui.standings.presentFinals")}</a>}
        <Progress report={report} />
      </header>
      <TournamentDetails report={report} query={query} />
    </>
  );
}

export function StandingsPage({ query }: { query: URLSearchParams }): ReactNode {
  const { t } = useTranslation();
  const { value: report, error } = useReport();
  return (
    <div className="page standings">
      {error && <Problem message={report?.status ? t("ui.standings.commandEnded") : error} />}
      {report ? <Tournament report={report} query={query} /> : !error && <Loading />}
    </div>
  );
}
