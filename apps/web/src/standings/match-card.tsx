import { SEAT_COLORS, type View } from "@agon/core/view";
import type { ReactNode } from "react";
import { ResultLine } from "../board/result-line.tsx";
import { formatScore } from "../board/scoreboard.tsx";
import { SeatChip } from "../board/seat-chip.tsx";
import { useTranslation } from "../i18n/language.ts";
import { term } from "../i18n/terms.ts";
import { IS_SITE, linkTo } from "../route.ts";
import type { ListedMatch } from "./match-filter.ts";

interface MatchCardProps {
  readonly match: ListedMatch;
  /** By seat. */
  readonly roles: readonly string[] | undefined;
  readonly view: View | undefined;
}

/** On a contest site, the app's header leads back. */
export const linkToReplay = (replay: string, analysis?: string): string =>
  linkTo("watch", { src: replay, ...(analysis && { analysis }), ...(!IS_SITE && { back: "standings" }) });

function Result({ match, view }: Omit<MatchCardProps, "roles">): ReactNode {
  const { t } = useTranslation();
  const { bots, scores, ranks, statuses, ending } = match;
  const hasForfeit = statuses.some((status) => status !== "ok");
  const followsScores = scores.every((score, seat) => (score === Math.max(...scores)) === (ranks[seat] === 1));
  if (ending === undefined && !hasForfeit) return !followsScores && <small>{t("ui.standings.notByScore")}</small>;
  return (
    <small className={followsScores && !hasForfeit ? "is-brief" : undefined}>
      <ResultLine facts={{ bots, scores, ranks, statuses, reason: ending ?? "" }} view={view} />
    </small>
  );
}

/** A match's seats, scores and result. It is a link to the replay, if that may be seen. */
export function MatchCard({ match, roles, view }: MatchCardProps): ReactNode {
  const { say, t } = useTranslation();
  const { bots, scores, ranks, statuses, teams } = match;
  const content = (
    <>
      {bots.map((bot, seat) => (
        <span key={seat} className={ranks[seat] === 1 && statuses[seat] === "ok" ? "is-through" : undefined}>
          <SeatChip seat={seat} color={SEAT_COLORS[teams?.[seat] ?? seat]} />
          <span className="bot">{bot}</span>
          {roles && <small>{say(term(roles[seat], view))}</small>}
          {formatScore(scores[seat])}
        </span>
      ))}
      <Result match={match} view={view} />
      {match.void && <small className="warning">{t("ui.standings.void")}</small>}
      {match.repeat && <small>{t("ui.standings.repeat")}</small>}
    </>
  );
  return match.replay === null ? (
    <div className="match-card">
      {content}
      <small>{t(match.reason === "lost" ? "ui.standings.replayLost" : "ui.standings.replayHeldBack")}</small>
    </div>
  ) : (
    <a
      className="match-card"
      href={linkToReplay(match.replay, match.analysis)}
      title={`${t("ui.standings.seed")} ${match.seed}`}
    >
      {content}
    </a>
  );
}
