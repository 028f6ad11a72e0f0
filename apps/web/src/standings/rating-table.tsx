import type { Standing } from "@agon/core/tournament";
import type { ReactNode } from "react";
import { useTranslation } from "../i18n/language.ts";
import { type Choose, type Column, RankingTable } from "./ranking-table.tsx";

type Rated = Pick<Standing, "rating" | "error" | "wins" | "draws" | "losses">;

export function useRatingColumns<Row extends Rated>(standings: readonly Row[]): Column<Row>[] {
  const { t } = useTranslation();
  const low = Math.min(...standings.map(({ rating, error }) => rating - error));
  const high = Math.max(...standings.map(({ rating, error }) => rating + error));
  const share = (span: number): string => `${(100 * span) / (high - low || 1)}%`;
  return [
    {
      heading: t("ui.standings.rating"),
      cell: ({ rating, error }) => (
        <>
          <b>{Math.round(rating)}</b> <small>±{Math.round(error)}</small>
        </>
      ),
    },
    {
      heading: t("ui.standings.95Interval"),
      className: "interval",
      cell: ({ rating, error }) => (
        <div className="error-bar" style={{ marginLeft: share(rating - error - low), width: share(2 * error) }} />
      ),
    },
    { heading: t("ui.standings.won"), className: "count", cell: ({ wins }) => wins },
    { heading: t("ui.standings.drawn"), className: "count", cell: ({ draws }) => draws },
    { heading: t("ui.standings.lost"), className: "count", cell: ({ losses }) => losses },
  ];
}

export function RatingTable({ standings, onChoose }: { standings: readonly Standing[]; onChoose: Choose }): ReactNode {
  return (
    <RankingTable className="ratings" rows={standings} onChoose={onChoose} columns={useRatingColumns(standings)} />
  );
}
