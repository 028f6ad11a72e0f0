import type { PublicReport } from "@agon/core/tournament";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { useTranslation } from "../i18n/language.ts";
import { Loading, Problem } from "../notice.tsx";
import { openAddress } from "../recording/open.ts";
import { noteInAddress } from "../route.ts";
import { useReport } from "../standings/use-report.ts";
import { useLoad } from "../use-load.ts";
import { BracketSlide, useRoundName } from "./bracket-slide.tsx";
import { type FinalsOptions, maskedReport, type Slide, slidesOf } from "./finals.ts";
import { enterFullScreen } from "./full-screen.ts";
import { MatchShow } from "./match-show.tsx";
import { Screen } from "./screen.tsx";

/** From the quarter-finals, where there are that many rounds. */
const DEFAULT_ROUNDS = 3;

interface Steps {
  onNext(): void;
  onPrevious(): void;
}

function MatchSlide({
  report,
  slide,
  ...steps
}: Steps & { report: PublicReport; slide: Slide & { kind: "match" } }): ReactNode {
  const { t } = useTranslation();
  const { meeting, matches, index } = slide;
  const { replay, bots } = matches[index];
  const { value, error } = useLoad(useCallback(() => openAddress(replay, null, []), [replay]));
  const round = useRoundName(report)(meeting);
  if (!value || !("recording" in value))
    return <Screen {...steps}>{error === undefined ? <Loading /> : <Problem message={error} />}</Screen>;
  const winsOf = (bot: string): number =>
    matches
      .slice(0, index)
      .filter((match) => match.ranks[match.bots.indexOf(bot)] === 1 && match.ranks.some((rank) => rank > 1)).length;
  const billing = {
    title: matches.length > 1 ? t("ui.present.matchOf", { round, number: index + 1, count: matches.length }) : round,
    wins: index > 0 ? bots.map(winsOf) : undefined,
  };
  return <MatchShow recording={value.recording} billing={billing} {...steps} />;
}

interface OptionsFormProps {
  readonly report: PublicReport;
  readonly options: FinalsOptions;
  onChange(options: FinalsOptions): void;
}

function OptionsForm({ report, options, onChange }: OptionsFormProps): ReactNode {
  const { t } = useTranslation();
  const nameOf = useRoundName(report);
  return (
    <div className="finals-options">
      <label>
        {t("ui.present.fromRound")}{" "}
        <select
          value={options.firstRound}
          onChange={({ target }) => onChange({ ...options, firstRound: Number(target.value) })}
        >
          {report.bracket?.map((_, round) => (
            <option key={round} value={round}>
              {nameOf({ round })}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t("ui.present.matches")}{" "}
        <select
          value={Number(options.oneMatch)}
          onChange={({ target }) => onChange({ ...options, oneMatch: target.value === "1" })}
        >
          <option value={0}>{t("ui.present.everyMatch")}</option>
          <option value={1}>{t("ui.present.oneMatch")}</option>
        </select>
      </label>
      <small>{t("ui.present.keys")}</small>
    </div>
  );
}

function Finals({ report, query }: { report: PublicReport; query: URLSearchParams }): ReactNode {
  const { t } = useTranslation();
  const rounds = report.bracket?.length ?? 0;
  // All of this is in the address too, so that a reload in front of the room goes on where it was.
  const [options, setOptions] = useState(() => {
    const round = Number(query.get("round") ?? Number.NaN);
    const firstRound = round >= 0 && round < rounds ? round : Math.max(0, rounds - DEFAULT_ROUNDS);
    return { firstRound, oneMatch: query.get("one") === "1" };
  });
  const [wanted, setPlace] = useState(Math.floor(Number(query.get("slide"))) || 0);
  const slides = useMemo(() => slidesOf(report, options), [report, options]);
  const within = (place: number): number => Math.min(Math.max(place, 0), slides.length - 1);
  const place = within(wanted);
  const go = (to: number): void => {
    setPlace(within(to));
    noteInAddress({ round: String(options.firstRound), one: options.oneMatch ? "1" : "0", slide: String(within(to)) });
  };
  const steps = {
    onNext() {
      enterFullScreen();
      go(place + 1);
    },
    onPrevious: () => go(place - 1),
  };

  const slide = slides[place];
  if (slide.kind === "match") return <MatchSlide key={place} {...{ report, slide, ...steps }} />;
  return (
    <Screen {...steps}>
      <BracketSlide report={maskedReport(report, slide.shown)} next={slide.next}>
        {slides.length === 1 && <p>{t("ui.present.noFinals")}</p>}
        {place > 0 && !slide.next && !report.progress.finished && <p>{t("ui.present.unfinished")}</p>}
        {place === 0 && rounds > 0 && <OptionsForm report={report} options={options} onChange={setOptions} />}
      </BracketSlide>
    </Screen>
  );
}

/** The knockout of the tournament beside this page, or in the `folder` that the address names, pairing by pairing. */
export function FinalsShow({ query }: { query: URLSearchParams }): ReactNode {
  const { value: report, error } = useReport(query.get("folder") ?? "");
  if (report) return <Finals report={report} query={query} />;
  return error === undefined ? <Loading /> : <Problem message={error} />;
}
