import type { PublicReport } from "@agon/core/tournament";
import type { View } from "@agon/core/view";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "../i18n/language.ts";
import { term } from "../i18n/terms.ts";
import { noteInAddress } from "../route.ts";
import { useView } from "../use-view.ts";
import { Bracket } from "./bracket.tsx";
import { CombinedTable } from "./combined-table.tsx";
import { Comparison } from "./comparison.tsx";
import { CrossTable } from "./cross-table.tsx";
import { Groups } from "./groups.tsx";
import { filterOf, type MatchFilter, queryOf } from "./match-filter.ts";
import { MatchList } from "./match-list.tsx";
import { PointsTable } from "./points-table.tsx";
import type { StageProps } from "./ranking-table.tsx";
import { RatingTable } from "./rating-table.tsx";
import { Rulings } from "./rulings.tsx";
import { SwissRounds } from "./swiss-rounds.tsx";
import "./standings.css";
import "./matches.css";

/** Whether a bracket has anything to present. */
export const hasFinals = ({ bracket }: PublicReport): boolean =>
  (bracket ?? []).flat().some(({ bots, points }) => bots.length > 1 && points.some(Boolean));

function Results({ report, view, onChoose }: StageProps & { view: View | undefined }): ReactNode {
  const { say, t } = useTranslation();
  const { format, points, comparison, tables } = report;
  return (
    <>
      {format === "panel" && points && <PointsTable points={points} onChoose={onChoose} />}
      {comparison && <Comparison report={report} summary={comparison} view={view} />}
      <Groups report={report} onChoose={onChoose} />
      {report.bracket_rounds?.[0] && (
        <section className="sheet">
          <h2>{t("ui.standings.bracket")}</h2>
          <Bracket report={report} onChoose={onChoose} />
        </section>
      )}
      <CombinedTable {...{ report, view, onChoose }} />
      {tables.map(({ role, standings }, table) => (
        <section key={role} className="sheet">
          <h2>{role === null ? t("ui.standings.standings") : say(term(role, view))}</h2>
          <RatingTable standings={standings} onChoose={onChoose} />
          <CrossTable {...{ report, table, onChoose }} />
        </section>
      ))}
      <SwissRounds {...{ report, view, onChoose }} />
    </>
  );
}

/** All that a report has, below whatever heading its page gives it. */
export function TournamentDetails({ report, query }: { report: PublicReport; query: URLSearchParams }): ReactNode {
  const { t, translate } = useTranslation();
  const { game, progress, rejects, warnings } = report;
  const view = useView(game);
  // In the address too, so that coming back from a replay finds the same list.
  const [filter, setFilter] = useState(() => filterOf(query));
  const list = useRef<HTMLElement>(null);
  const onChoose = (chosen: MatchFilter): void => {
    setFilter(chosen);
    noteInAddress(queryOf(chosen));
    list.current?.scrollIntoView({ block: "nearest" });
  };
  const hasBegun = progress.planned > 0 || progress.finished;
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} className="warning">
          {translate(warning)}
        </p>
      ))}
      <Rulings report={report} />
      {hasBegun && (
        <>
          <Results {...{ report, view, onChoose }} />
          <section ref={list} className="sheet">
            <MatchList key={JSON.stringify(filter)} {...{ report, filter, view, onChoose }} />
          </section>
        </>
      )}
      {rejects.length > 0 && (
        <section className="sheet">
          <h2>{t("ui.standings.leftOut")}</h2>
          {rejects.map(({ bot, reason }) => (
            <pre key={bot}>{`${bot}: ${translate(reason)}`}</pre>
          ))}
        </section>
      )}
    </>
  );
}
