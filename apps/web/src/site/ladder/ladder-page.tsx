import type { Contest, Standings } from "@agon/site/api";
import { type ReactNode, useCallback, useDeferredValue, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { Problem } from "../../notice.tsx";
import { useRoute } from "../../route.ts";
import { useAction } from "../actions.tsx";
import { isStaff, type TabProps } from "../contest/tab.ts";
import { useTerms } from "../game.ts";
import { contestLink, linkWith } from "../links.ts";
import { Shown, useLive } from "../live.tsx";
import { challenge } from "../matches/challenge.tsx";
import { Badge, Choice, Empty, Section } from "../parts.tsx";
import { useOwnTeam } from "../team/use-team.ts";
import { LadderTable } from "./ladder-table.tsx";
import { TeamStanding } from "./team-standing.tsx";
import "./ladder.css";

/** A shorter ladder fits on a screen. */
const SEARCHED_FROM_ROWS = 15;

function Ladder({ contest, ladder }: { contest: Contest; ladder: Standings }): ReactNode {
  const { t } = useTranslation();
  const route = useRoute();
  const { slug, game, roles, my_team: team } = contest;
  const { standings, state, matches } = ladder;
  const wordFor = useTerms(game);
  const role = roles.find((one) => one === route.query.get("role")) ?? roles.at(0);
  const [typed, setTyped] = useState("");
  const search = useDeferredValue(typed);
  const activeVersion = useOwnTeam(contest)?.active_version;
  const { start, error } = useAction(
    useCallback(async (opponent: number) => team !== null && challenge({ slug, team }, opponent), [slug, team]),
  );
  const isFrozen = state === "frozen";
  const hasRatings = standings.some((row) => row.role === role);
  const status = (
    <p className="buttons">
      <small>{t("ui.site.ladder.matches", { count: matches })}</small>
      <Badge tone={state === "playing" ? "busy" : "plain"}>{t(`ui.site.ladder.${state}`)}</Badge>
    </p>
  );
  return (
    <Section title={t("ui.site.tab.ladder")} aside={status}>
      {(hasRatings || !isFrozen) && <p className="muted">{t(`ui.site.ladder.${state}Help`)}</p>}
      {team !== null && <TeamStanding {...{ game, standings, team }} />}
      {isFrozen && activeVersion && (
        <a href={contestLink(contest, "team")}>{t("ui.site.ladder.challengeReferences")}</a>
      )}
      {!isFrozen && activeVersion === null && (
        <a href={contestLink(contest, "team")}>{t("ui.site.ladder.uploadToJoin")}</a>
      )}
      <div className="buttons">
        {role !== undefined && (
          <Choice
            label={t("ui.site.ladder.role")}
            options={roles.map((one) => [one, wordFor(one)])}
            value={role}
            onChoose={(role) => location.assign(linkWith(route, { role }))}
          />
        )}
        {standings.length >= SEARCHED_FROM_ROWS && (
          <input
            type="search"
            aria-label={t("ui.site.ladder.search")}
            placeholder={t("ui.site.ladder.search")}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </div>
      {hasRatings ? (
        <>
          <LadderTable
            {...{ slug, standings, role, search }}
            ownTeam={team}
            isFrozen={contest.is_frozen}
            onChallenge={activeVersion ? start : undefined}
          />
          <small>{t(isFrozen ? "ui.site.ladder.legendFrozen" : "ui.site.ladder.legend")}</small>
        </>
      ) : (
        <Empty>
          <p>{t(isFrozen ? "ui.site.ladder.emptyFrozen" : "ui.site.ladder.empty")}</p>
          {isStaff(contest) && !isFrozen && (
            <a href={contestLink(contest, "references")}>{t("ui.site.step.references.title")}</a>
          )}
        </Empty>
      )}
      {error && <Problem message={error} />}
    </Section>
  );
}

export function LadderPage({ contest }: TabProps): ReactNode {
  const live = useLive("getStandings", { slug: contest.slug });
  return <Shown live={live}>{(ladder) => <Ladder {...{ contest, ladder }} />}</Shown>;
}
