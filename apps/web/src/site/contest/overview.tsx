import { type Contest, pathOf } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { useUser } from "../account/session.ts";
import { SITE_URL } from "../client.ts";
import { fullTime } from "../format.tsx";
import { languageName, useGameFacts, useGameTitle, useLiveGameFacts } from "../game.ts";
import { Shown } from "../live.tsx";
import { Facts, Section, Verbatim } from "../parts.tsx";
import { formatConfigs } from "../settings/config-text.ts";
import { Downloads } from "../staff/downloads.tsx";
import { ContestJoinCode } from "../team/join-code.tsx";
import { useOwnTeam } from "../team/use-team.ts";
import { NextSteps } from "./next-steps.tsx";
import { hasTeam, isStaff, type TabProps } from "./tab.ts";

/** Any other id could mean something to a shell. */
const PLAIN_ID = /^[\p{L}\p{N}][\p{L}\p{N}_.@-]*$/u;

function Conditions({ contest }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  const { opens_at, deadline, setup } = contest;
  const ownDeadline = useOwnTeam(contest)?.deadline;
  const gameLimit = useGameFacts(contest.game)?.time_limit_ms;
  const limit = setup.time_limit_ms ?? gameLimit;
  const config = formatConfigs(setup.configs);
  return (
    <Section title={t("ui.site.overview.conditions")}>
      <Facts
        facts={[
          [t("ui.site.settings.opens"), opens_at && fullTime(opens_at)],
          [t("ui.site.settings.deadline"), deadline ? fullTime(deadline) : t("ui.site.dates.none")],
          [t("ui.site.dates.own"), ownDeadline && ownDeadline !== deadline && fullTime(ownDeadline)],
          [t("ui.site.settings.game"), useGameTitle(contest.game)],
          [t("ui.site.settings.seats"), setup.seats],
          [t("ui.site.overview.timeLimit"), limit && t("ui.site.overview.seconds", { seconds: limit / 1000 })],
        ]}
      />
      {config && (
        <details>
          <summary>{t("ui.site.settings.config")}</summary>
          <Verbatim>{config}</Verbatim>
        </details>
      )}
    </Section>
  );
}

function Starters({ contest: { game } }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t("ui.site.overview.starters")}>
      <p>{t("ui.site.overview.startersHelp")}</p>
      <Shown live={useLiveGameFacts(game)}>
        {({ languages }) => (
          <div className="buttons">
            {languages.map((language) => (
              <a key={language} className="button" href={pathOf("downloadStarter", { game, language })} download>
                {languageName(language)}
              </a>
            ))}
          </div>
        )}
      </Shown>
    </Section>
  );
}

function Commands({ contest }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  const id = useUser()?.id ?? "";
  const login = `agon login ${SITE_URL} --user ${PLAIN_ID.test(id) ? id : "ID"}`;
  return (
    <Section title={t("ui.site.overview.commands")}>
      <p>{t("ui.site.overview.commandsHelp")}</p>
      <Verbatim>{`${login}\nagon submit ${contest.slug} mybot`}</Verbatim>
    </Section>
  );
}

export function Overview({ contest }: TabProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="site-columns">
      <div>
        {contest.description && (
          <Section title={t("ui.site.overview.about")}>
            <p className="description">{contest.description}</p>
          </Section>
        )}
        <NextSteps contest={contest} />
        {hasTeam(contest) && <Commands contest={contest} />}
        {isStaff(contest) && <Downloads contest={contest} />}
      </div>
      <div>
        <Conditions contest={contest} />
        <ContestJoinCode contest={contest} />
        <Starters contest={contest} />
      </div>
    </div>
  );
}
