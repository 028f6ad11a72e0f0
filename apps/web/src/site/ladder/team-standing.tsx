import type { LadderStanding } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { useTerms } from "../game.ts";
import { Badge } from "../parts.tsx";

interface TeamStandingProps {
  readonly game: string;
  readonly standings: readonly LadderStanding[];
  readonly team: number;
}

/** One team's rank and rating, for each role that it plays. */
export function TeamStanding({ game, standings, team }: TeamStandingProps): ReactNode {
  const { t } = useTranslation();
  const wordFor = useTerms(game);
  return standings
    .filter((row) => row.team === team)
    .map(({ role, rank, rating, error, is_placing }) => (
      <p key={role ?? ""} className="team-standing">
        {role && <span>{wordFor(role)}</span>}
        <b>{t("ui.site.ladder.rank", { rank, total: standings.filter((row) => row.role === role).length })}</b>
        <span>
          {t("ui.standings.rating")} <b>{Math.round(rating)}</b> ±{Math.round(error)}
        </span>
        {is_placing && <Badge tone="busy">{t("ui.site.ladder.placing")}</Badge>}
      </p>
    ));
}
