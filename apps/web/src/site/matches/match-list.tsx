// The filters and the page are in the address, so that Back from a replay returns to them.
import type { Contest, MatchKind, Outcome } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { useRoute } from "../../route.ts";
import type { TabProps } from "../contest/tab.ts";
import { useTerms } from "../game.ts";
import { linkWith } from "../links.ts";
import { FAST_POLL_MS, POLL_MS, Shown, useLive } from "../live.tsx";
import { PAGE_SIZE, Pager } from "../pager.tsx";
import { Choice, Empty, Section } from "../parts.tsx";
import { TEAMS_POLL_MS, TeamOptions } from "./challenge.tsx";
import { isUnfinished, MatchRow } from "./match-row.tsx";
import "./matches.css";

const KINDS: readonly MatchKind[] = ["ladder", "challenge", "run"];
const OUTCOMES: readonly Outcome[] = ["loss", "draw", "win"];

/** Without `team`, the reader can choose one. */
export function MatchList({ contest, team: given }: { contest: Contest; team?: number }): ReactNode {
  const { t } = useTranslation();
  const route = useRoute();
  const { slug, my_team } = contest;
  const [chosen, before] = ["team", "before"].map((key) => Number(route.query.get(key)) || undefined);
  const team = given ?? chosen;
  const kind = KINDS.find((one) => one === route.query.get("kind"));
  const outcome = OUTCOMES.find((one) => team !== undefined && one === route.query.get("outcome"));
  const show = (values: Readonly<Record<string, string>>): void =>
    location.assign(linkWith(route, { before: "", ...values }));
  const teams = useLive("listTeams", given === undefined ? { slug } : undefined, TEAMS_POLL_MS).value?.teams;
  const live = useLive(
    "listMatches",
    { slug, query: { team, kind, outcome, before, limit: PAGE_SIZE } },
    ({ matches }) => (team === my_team && matches.some(isUnfinished) ? FAST_POLL_MS : POLL_MS),
    { keepsPrevious: true },
  );
  const none = contest.is_frozen ? "ui.site.match.noneFrozen" : "ui.site.match.none";
  const wordFor = useTerms(contest.game);
  return (
    <Section title={t("ui.site.tab.matches")}>
      <div className="buttons">
        {given === undefined && (
          <select
            aria-label={t("ui.site.team.team")}
            value={team ?? ""}
            onChange={({ target }) => show({ team: target.value })}
          >
            <option value="">{t("ui.site.match.allTeams")}</option>
            <TeamOptions teams={teams ?? []} />
          </select>
        )}
        <select
          aria-label={t("ui.site.match.kind")}
          value={kind ?? ""}
          onChange={({ target }) => show({ kind: target.value })}
        >
          <option value="">{t("ui.site.match.allKinds")}</option>
          {KINDS.filter((one) => one !== "run" || contest.my_role !== null).map((one) => (
            <option key={one} value={one}>
              {t(`ui.site.kind.${one}`)}
            </option>
          ))}
        </select>
        {team !== undefined && (
          <Choice
            label={t("ui.site.match.outcome")}
            options={[
              ["", t("ui.site.list.all")],
              ...OUTCOMES.map((one) => [one, t(`ui.site.outcomes.${one}`)] as const),
            ]}
            value={outcome ?? ""}
            onChoose={(outcome) => show({ outcome })}
          />
        )}
      </div>
      <Shown live={live}>
        {({ matches }) => (
          <>
            {matches.length === 0 ? (
              <Empty>{t(kind || outcome || before ? "ui.site.match.noneLikeThat" : none)}</Empty>
            ) : (
              <ul className="site-rows site-matches">
                {matches.map((match) => (
                  <MatchRow key={match.id} {...{ contest, match, wordFor }} team={team ?? my_team} />
                ))}
              </ul>
            )}
            <Pager items={matches} before={before} onPage={(id) => show({ before: String(id ?? "") })} />
          </>
        )}
      </Shown>
    </Section>
  );
}

export const MatchesPage = ({ contest }: TabProps): ReactNode => <MatchList contest={contest} />;
