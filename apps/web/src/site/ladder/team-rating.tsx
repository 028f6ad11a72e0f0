import type { Contest } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { useTerms } from "../game.ts";
import { Shown, useLive } from "../live.tsx";
import { Empty, Section } from "../parts.tsx";
import { RatingChart } from "./rating-chart.tsx";
import { TeamStanding } from "./team-standing.tsx";

export function TeamRating({ contest, team }: { contest: Contest; team: number }): ReactNode {
  const { t } = useTranslation();
  const { slug, game, roles } = contest;
  const wordFor = useTerms(game);
  const ladder = useLive("getStandings", { slug });
  return (
    <Section title={t("ui.site.rating.title")}>
      {ladder.value && <TeamStanding {...{ game, team }} standings={ladder.value.standings} />}
      <Shown live={useLive("getRatings", { slug, team })}>
        {({ ratings }) => {
          const charts = (roles.length > 0 ? roles : [null])
            .map((role) => ({ role, points: ratings.filter((point) => point.role === role) }))
            .filter(({ points }) => points.length > 1);
          if (charts.length === 0)
            return <Empty>{t(contest.is_frozen ? "ui.site.rating.noneFrozen" : "ui.site.rating.none")}</Empty>;
          return charts.map(({ role, points }) => (
            <RatingChart key={role} points={points} caption={role === null ? undefined : wordFor(role)} />
          ));
        }}
      </Shown>
    </Section>
  );
}
