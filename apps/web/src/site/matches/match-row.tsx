import type { Contest, Match, Outcome } from "@agon/site/api";
import type { ReactNode } from "react";
import { formatScore } from "../../board/scoreboard.tsx";
import { useTranslation } from "../../i18n/language.ts";
import { linkTo } from "../../route.ts";
import { Time } from "../format.tsx";
import { replayPath, teamLink } from "../links.ts";
import { Badge, type Tone } from "../parts.tsx";

const TONES: Readonly<Record<Outcome, Tone>> = { win: "good", draw: "plain", loss: "bad" };

export const isUnfinished = ({ status }: Match): boolean => status === "queued" || status === "playing";

/** Undefined if the team did not play in it. */
export function outcomeFor({ seats, result }: Match, team: number | null): Outcome | undefined {
  const ranksOf = (isOwn: boolean): number[] =>
    result?.ranks.filter((_, seat) => (team !== null && seats[seat].team === team) === isOwn) ?? [];
  if (ranksOf(true).length === 0) return undefined;
  const lead = Math.min(...ranksOf(false)) - Math.min(...ranksOf(true));
  return lead === 0 ? "draw" : lead > 0 ? "win" : "loss";
}

export function MatchState({ match, team }: { match: Match; team: number | null }): ReactNode {
  const { t } = useTranslation();
  const outcome = outcomeFor(match, team);
  if (match.status === "played")
    return outcome && <Badge tone={TONES[outcome]}>{t(`ui.site.outcome.${outcome}`)}</Badge>;
  return <Badge tone={isUnfinished(match) ? "busy" : "bad"}>{t(`ui.site.match.${match.status}`)}</Badge>;
}

/** It opens on the team's seat, and with its log if it forfeited. */
export function watchLink(contest: Contest, { id, seats, result }: Match, team: number | null): string {
  const seat = team === null ? -1 : seats.findIndex((one) => one.team === team);
  const src = replayPath(contest, id);
  if (seat < 0) return linkTo("watch", { src });
  return linkTo("watch", { src, seat: String(seat), ...(result?.statuses[seat] !== "ok" && { debug: "1" }) });
}

interface MatchRowProps {
  readonly contest: Contest;
  readonly match: Match;
  /** Whose wins and losses are marked. */
  readonly team: number | null;
  wordFor(term: string): string;
}

export function MatchRow({ contest, match, team, wordFor }: MatchRowProps): ReactNode {
  const { t, translate } = useTranslation();
  const { result, replay, reason } = match;
  const hasWinner = result?.ranks.some((rank) => rank > 1);
  return (
    <li>
      <small className="when">
        <Time time={match.finished_at ?? match.created_at} /> <span>{t(`ui.site.kind.${match.kind}`)}</span>{" "}
        {result?.ending && <span>{wordFor(result.ending).replaceAll("_", " ")}</span>}
      </small>
      <div className="seats">
        {match.seats.map(({ name, team: seated, version }, seat) => (
          <div key={seat} className={hasWinner && result?.ranks[seat] === 1 ? "is-winner" : undefined}>
            {seated === null ? <span>{name}</span> : <a href={teamLink(contest, seated)}>{name}</a>}
            {version !== null && <small>v{version}</small>}
            {result && result.statuses[seat] !== "ok" && <Badge tone="bad">{wordFor(result.statuses[seat])}</Badge>}
            {result && <b>{formatScore(result.scores[seat])}</b>}
          </div>
        ))}
      </div>
      <div className="end">
        <MatchState match={match} team={team} />
        {replay === "available" && (
          <a className="button small" href={watchLink(contest, match, team)}>
            {t("ui.site.match.watch")}
          </a>
        )}
        {replay !== null && replay !== "available" && <small>{t(`ui.site.match.${replay}`)}</small>}
      </div>
      {reason && <small className="reason">{translate(reason)}</small>}
    </li>
  );
}
