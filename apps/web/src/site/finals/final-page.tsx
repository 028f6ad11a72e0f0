import { type Contest, type Final, pathOf } from "@agon/site/api";
import type { ReactNode } from "react";
import { language, useTranslation } from "../../i18n/language.ts";
import { Loading, Problem } from "../../notice.tsx";
import { linkTo } from "../../route.ts";
import { hasFinals, TournamentDetails } from "../../standings/tournament-details.tsx";
import { useReport } from "../../standings/use-report.ts";
import { contestLink } from "../links.ts";
import { FAST_POLL_MS, POLL_MS, Shown, useLive } from "../live.tsx";
import { Empty } from "../parts.tsx";
import { FinalBadges } from "./final-badges.tsx";
import { StaffPanels } from "./staff-panels.tsx";

interface FinalProps {
  readonly contest: Contest;
  readonly final: Final;
}

function OwnFeedback({ contest: { slug, my_team: team }, final }: FinalProps): ReactNode {
  const { t } = useTranslation();
  if (team === null) return null;
  if (!final.has_feedback) return final.revealed_rounds !== final.rounds && <p>{t("ui.site.final.feedbackLater")}</p>;
  const path = pathOf("downloadFeedback", { slug, team, final: final.id, query: { language: language.tag } });
  return (
    <div className="buttons">
      <a className="button primary" href={path} download>
        {t("ui.site.final.ownFeedback")}
      </a>
    </div>
  );
}

/** The server lays a final out as `agon view` does a folder, and has already left out what the caller may not see. */
function Results({ contest, final, query }: FinalProps & { query: URLSearchParams }): ReactNode {
  const { t } = useTranslation();
  const folder = `${pathOf("getFinal", { slug: contest.slug, final: final.id })}/`;
  const { value: report, error } = useReport(folder);
  if (!report) {
    if (error === undefined) return <Loading />;
    return final.rounds === null ? <Empty>{t("ui.site.final.noResults")}</Empty> : <Problem message={error} />;
  }
  const back = `contests/${contest.slug}/finals/${final.id}`;
  return (
    <div className="standings final-results">
      {hasFinals(report) && (
        <div className="buttons">
          <a className="button" href={linkTo("present", { finals: "1", folder, back })}>
            {t("ui.standings.presentFinals")}
          </a>
        </div>
      )}
      <TournamentDetails report={report} query={query} />
    </div>
  );
}

const isUnderWay = ({ run }: Final): boolean => run?.status === "queued" || run?.status === "running";

export function FinalPage({ contest, id, query }: { contest: Contest; id: string; query: URLSearchParams }): ReactNode {
  const { t } = useTranslation();
  const interval = (final: Final): number => (isUnderWay(final) ? FAST_POLL_MS : POLL_MS);
  return (
    <>
      <a className="final-back" href={contestLink(contest, "finals")}>
        {t("ui.site.final.all")}
      </a>
      <Shown live={useLive("getFinal", { slug: contest.slug, final: id }, interval)}>
        {(final) => (
          <>
            <div className="sheet-head final-head">
              <h2>{final.title}</h2>
              <FinalBadges final={final} />
            </div>
            {final.run && <StaffPanels {...{ contest, final }} run={final.run} />}
            {final.format === "panel" && !final.run && <p className="muted">{t("ui.site.final.hiddenMatches")}</p>}
            <OwnFeedback {...{ contest, final }} />
            {(!isUnderWay(final) || final.run?.progress?.stage === "playing") && (
              <Results {...{ contest, final, query }} />
            )}
          </>
        )}
      </Shown>
    </>
  );
}
