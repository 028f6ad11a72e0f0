import type { Contest } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { ActionButton } from "../actions.tsx";
import { ByHandForm } from "../by-hand/by-hand-form.tsx";
import { isStaff, type TabProps } from "../contest/tab.ts";
import { TeamRating } from "../ladder/team-rating.tsx";
import { POLL_MS, Shown, useLive } from "../live.tsx";
import { ChallengeForm, canBeChallenged, challenge, TEAMS_POLL_MS } from "../matches/challenge.tsx";
import { MatchList } from "../matches/match-list.tsx";
import { Empty } from "../parts.tsx";
import { Quotas, TeamFacts } from "./team-facts.tsx";
import { Upload } from "./upload.tsx";
import { useOwnTeam, useTeam } from "./use-team.ts";
import { VersionList } from "./version-list.tsx";
import "./team.css";

interface TeamProps {
  readonly contest: Contest;
  readonly id: number;
}

/** For the team's members and the staff. */
function PrivatePage({ contest, id }: TeamProps): ReactNode {
  return (
    <Shown live={useTeam({ slug: contest.slug, team: id }, POLL_MS)}>
      {(team) => (
        <>
          {id !== contest.my_team && <h2 className="team-title">{team.name}</h2>}
          <div className="site-columns">
            <div>
              <Upload {...{ contest, team }} />
              <VersionList {...{ contest, team }} />
              <TeamRating contest={contest} team={id} />
            </div>
            <div>
              <TeamFacts {...{ contest, team }} />
              <ChallengeForm {...{ contest, team }} />
              <ByHandForm {...{ contest, team }} />
              {team.kind === "students" && <Quotas team={team} />}
            </div>
          </div>
          <MatchList contest={contest} team={id} />
        </>
      )}
    </Shown>
  );
}

function PublicPage({ contest, id }: TeamProps): ReactNode {
  const { t } = useTranslation();
  const { slug } = contest;
  const own = useOwnTeam(contest);
  return (
    <Shown live={useLive("listTeams", { slug }, TEAMS_POLL_MS)}>
      {({ teams }) => {
        const team = teams.find((one) => one.id === id);
        if (!team) return <Empty>{t("ui.site.team.unknown")}</Empty>;
        return (
          <>
            <div className="sheet-head">
              <h2 className="team-title">{team.name}</h2>
              {own?.active_version && canBeChallenged(contest, team) && (
                <ActionButton className="primary" act={() => challenge({ slug, team: own.id }, id)}>
                  {t("ui.site.challenge.submit")}
                </ActionButton>
              )}
            </div>
            <TeamRating contest={contest} team={id} />
            <MatchList contest={contest} team={id} />
          </>
        );
      }}
    </Shown>
  );
}

/** `team` is the reader's own, and `teams/ID` any team's or reference bot's. */
export function TeamPage({ contest, rest }: TabProps): ReactNode {
  const id = Number(rest.at(0) ?? contest.my_team);
  const Page = isStaff(contest) || id === contest.my_team ? PrivatePage : PublicPage;
  return <Page key={id} {...{ contest, id }} />;
}
