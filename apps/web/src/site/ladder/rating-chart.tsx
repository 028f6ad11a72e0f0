import type { RatingPoint } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { Time } from "../format.tsx";

const GRID_STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MAX_GRID_LINES = 5;
/** In percent of the width. A version that is replaced sooner has a line, but no room for its label. */
const LABEL_WIDTH = 9;

/** The scale leaves room for a typical interval. A new version's is far wider, and runs off the chart. */
function rangeOf(points: readonly RatingPoint[]): { low: number; high: number; grid: number[] } {
  const ratings = points.map(({ rating }) => rating);
  const margin = 10 + 1.2 * points.map(({ error }) => error).sort((a, b) => a - b)[points.length >> 1];
  const [low, high] = [Math.min(...ratings) - margin, Math.max(...ratings) + margin];
  const step = GRID_STEPS.find((size) => (high - low) / size <= MAX_GRID_LINES) ?? high - low;
  const first = Math.ceil(low / step);
  const grid = Array.from({ length: Math.floor(high / step) - first + 1 }, (_, line) => (first + line) * step);
  return { low, high, grid };
}

/** One role's rating with its interval, and where each version began. `points` are oldest first, and at least two. */
export function RatingChart({ points, caption }: { points: readonly RatingPoint[]; caption?: string }): ReactNode {
  const { t } = useTranslation();
  const [first, last] = [points[0], points[points.length - 1]];
  const { low, high, grid } = rangeOf(points);
  const [start, end] = [first, last].map(({ time }) => Date.parse(time));
  const x = ({ time }: RatingPoint): number => (100 * (Date.parse(time) - start)) / (end - start || 1);
  const y = (rating: number): number => (100 * (high - rating)) / (high - low);
  const line = (errors: number): string[] => points.map((one) => `${x(one)},${y(one.rating + errors * one.error)}`);
  const changes = points.filter(({ version }, index) => version !== points[index - 1]?.version);
  const summary = t("ui.site.rating.summary", { first: Math.round(first.rating), last: Math.round(last.rating) });
  return (
    <figure className="rating-chart">
      {caption && <figcaption>{caption}</figcaption>}
      <div role="img" aria-label={summary}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {grid.map((rating) => (
            <line key={rating} x2={100} y1={y(rating)} y2={y(rating)} />
          ))}
          {changes.map((change, index) => (
            <line key={index} className="change" x1={x(change)} x2={x(change)} y2={100} />
          ))}
          <polygon points={[...line(1), ...line(-1).reverse()].join(" ")} />
          <polyline points={line(0).join(" ")} />
        </svg>
        {grid.map((rating) => (
          <small key={rating} className="tick" style={{ top: `${y(rating)}%` }}>
            {Math.round(rating)}
          </small>
        ))}
        {changes.map(
          (change, index) =>
            (index === changes.length - 1 || x(changes[index + 1]) - x(change) > LABEL_WIDTH) && (
              <small key={index} className="change" style={{ left: `${x(change)}%` }}>
                v{change.version}
              </small>
            ),
        )}
      </div>
      <small className="row">
        <Time time={first.time} />
        <Time time={last.time} />
      </small>
    </figure>
  );
}
