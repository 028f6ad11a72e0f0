import type { PublicReport } from "@agon/core/tournament";
import type { ReactNode } from "react";
import { useTranslation } from "../i18n/language.ts";
import type { MatchFilter } from "./match-filter.ts";

export type Choose = (filter: MatchFilter) => void;

export interface StageProps {
  readonly report: PublicReport;
  readonly onChoose: Choose;
}

export interface Column<Row> {
  readonly heading: string;
  readonly className?: string;
  cell(row: Row): ReactNode;
}

interface RankingTableProps<Row> {
  readonly rows: readonly Row[];
  /** Those after the rank and the bot. */
  readonly columns: readonly Column<Row>[];
  readonly onChoose: Choose;
  readonly className?: string;
  readonly caption?: string;
  /** In place of "Bot". */
  readonly nameHeading?: string;
  /** The name in the reader's own row. */
  readonly own?: string;
  nameOf?(bot: string): ReactNode;
}

/** A table of bots by rank, in which a click on a name lists that bot's matches. */
export function RankingTable<Row extends { bot: string; rank: number; advances?: boolean }>({
  rows,
  columns,
  onChoose,
  className = "",
  caption,
  nameHeading,
  own,
  nameOf,
}: RankingTableProps<Row>): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="scroller">
      <table className={`ranking ${className}`}>
        {caption && <caption>{caption}</caption>}
        <thead>
          <tr>
            <th aria-label={t("ui.standings.rank")}>#</th>
            <th className="text">{nameHeading ?? t("ui.standings.bot")}</th>
            {columns.map((column) => (
              <th key={column.heading} className={column.className}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr
              key={row.bot}
              aria-current={row.bot === own || undefined}
              className={row.advances ? "is-through" : undefined}
            >
              <td>{row.rank}</td>
              <th scope="row" className="text" title={row.bot}>
                <button type="button" className="link" onClick={() => onChoose({ bots: [row.bot] })}>
                  {nameOf?.(row.bot) ?? row.bot}
                </button>
              </th>
              {columns.map((column) => (
                <td key={column.heading} className={column.className}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
