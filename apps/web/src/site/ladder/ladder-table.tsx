import type { LadderStanding } from "@agon/site/api";
import { memo, type ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { type Column, RankingTable } from "../../standings/ranking-table.tsx";
import { useRatingColumns } from "../../standings/rating-table.tsx";
import { teamLink } from "../links.ts";
import { Badge } from "../parts.tsx";

interface LadderTableProps {
  readonly slug: string;
  readonly ownTeam: number | null;
  readonly isFrozen: boolean;
  /** All of the ladder's, of which those of `role` that fit `search` are shown. */
  readonly standings: readonly LadderStanding[];
  readonly role?: string;
  readonly search: string;
  /** Absent for a reader who has no bot to challenge with. */
  onChallenge?(opponent: number): void;
}

function Table({ slug, ownTeam, isFrozen, standings, role, search, onChallenge }: LadderTableProps): ReactNode {
  const { t } = useTranslation();
  const ranked = standings.filter((row) => row.role === role);
  const byName = new Map(ranked.map((row) => [row.bot, row]));
  const rows = ranked.filter(({ bot }) => bot.toLowerCase().includes(search.trim().toLowerCase()));
  const version: Column<LadderStanding> = {
    heading: t("ui.site.version.version"),
    className: "version",
    cell: ({ version, is_placing, is_reference }) => (
      <>
        {is_placing && <Badge tone="busy">{t("ui.site.ladder.placing")}</Badge>}{" "}
        {is_reference ? <Badge>{t("ui.site.ladder.reference")}</Badge> : <small>v{version}</small>}
      </>
    ),
  };
  const challenge: Column<LadderStanding> = {
    heading: t("ui.site.challenge.submit"),
    cell: ({ team, bot, is_reference }) =>
      team === ownTeam ? (
        <small>{t("ui.site.ladder.you")}</small>
      ) : (
        (is_reference || !isFrozen) && (
          <button
            type="button"
            className="small"
            aria-label={t("ui.site.challenge.named", { team: bot })}
            onClick={() => onChallenge?.(team)}
          >
            {t("ui.site.challenge.submit")}
          </button>
        )
      ),
  };
  const columns = [version, ...useRatingColumns(ranked), ...(onChallenge ? [challenge] : [])];
  return (
    <RankingTable
      className="ratings ladder"
      {...{ rows, columns }}
      nameHeading={t("ui.site.team.team")}
      nameOf={(bot) => (
        <>
          {bot}
          {byName.get(bot)?.is_placing && <small className="placing">{t("ui.site.ladder.placing")}</small>}
        </>
      )}
      own={ranked.find(({ team }) => team === ownTeam)?.bot}
      onChoose={({ bots }) => {
        const chosen = byName.get(bots?.[0] ?? "");
        if (chosen) location.assign(teamLink({ slug, my_team: ownTeam }, chosen.team));
      }}
    />
  );
}

/** It may have hundreds of rows, and most polls change none of them. */
export const LadderTable = memo(Table);
