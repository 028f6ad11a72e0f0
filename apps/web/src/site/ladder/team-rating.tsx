import type { Contest } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { useTerms } from "../game.ts";
import { useLive } from "../live.tsx";
import { Empty, Section } from "../parts.tsx";
import { RatingChart } from "./rating-chart.tsx";
import { TeamStanding } from "./team-standing.tsx";

export function TeamRating({ contest, team }: { contest: Contest; team: number }): ReactNode {
  const { t } = useTranslation();
  const { slug, game, roles } = contest;
  const wordFor = useTerms(game);
  const standings = useLive("getStandings", { slug }).value?.standings ?? [];
  const ratings = useLive("getRatings", { slug, team }).value?.ratings;
  const charts = (roles.length > 0 ? roles : [null])
    .map((role) => ({ role, points: ratings?.filter((point) => point.role === role) ?? [] }))
    .filter(({ points }) => points.length > 1);
  return (
    <Section title={t("ui.site.rating.title")}>
      <TeamStanding {...{ game, standings, team }} />
      {charts.map(({ role, points }) => (
        <RatingChart key={role} points={points} caption={role === null ? undefined : wordFor(role)} />
      ))}
      {ratings && charts.length === 0 && <Empty>{t("ui.site.rating.none")}</Empty>}
    </Section>
  );
}
