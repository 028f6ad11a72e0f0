// What the staff have above a final's results: its progress while it runs, and then its revealing and its files.
import type { Language } from "@agon/core/view";
import { type Contest, type Final, pathOf, RESULT_FILES, type ResultFile } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { LANGUAGES, language, useTranslation } from "../../i18n/language.ts";
import type { Code } from "../../i18n/messages.ts";
import { Problem } from "../../notice.tsx";
import { ActionButton } from "../actions.tsx";
import { answers, call } from "../client.ts";
import { isOrganiser } from "../contest/tab.ts";
import { SelectField } from "../fields.tsx";
import { contestLink } from "../links.ts";
import { Section } from "../parts.tsx";

interface PanelProps {
  readonly contest: Contest;
  readonly final: Final;
  readonly run: NonNullable<Final["run"]>;
}

const FILE_LABELS: Readonly<Record<ResultFile, Code>> = {
  "grades.csv": "ui.site.final.file.grades",
  "grades-moodle.csv": "ui.site.final.file.moodle",
  "grades-canvas.csv": "ui.site.final.file.canvas",
  "matches.csv": "ui.site.final.file.matches",
  "feedback.zip": "ui.site.final.file.feedback",
  "sources.zip": "ui.site.final.file.sources",
};

const placeOf = ({ contest, final }: PanelProps): { slug: string; final: string } => ({
  slug: contest.slug,
  final: final.id,
});

function DeleteButton(props: PanelProps): ReactNode {
  const { t } = useTranslation();
  const remove = async (): Promise<void> => {
    await call("deleteFinal", placeOf(props));
    answers.removeQueries({ queryKey: ["getFinal"] });
    location.hash = contestLink(props.contest, "finals");
  };
  return (
    <ActionButton
      className="danger"
      act={remove}
      question={t("ui.site.final.deleteQuestion", { title: props.final.title })}
    >
      {t("ui.site.final.delete")}
    </ActionButton>
  );
}

function UnderWay(props: PanelProps): ReactNode {
  const { t } = useTranslation();
  const { status, progress } = props.run;
  const text = progress && t(`ui.site.final.${progress.stage}`, { done: progress.done, total: progress.total });
  return (
    <div className="sheet final-progress">
      <output>{text ?? t(status === "queued" ? "ui.site.final.queuedHelp" : "ui.site.working")}</output>
      <progress aria-label={props.final.title} {...(progress && { value: progress.done, max: progress.total })} />
      {isOrganiser(props.contest) && (
        <div className="buttons">
          <ActionButton act={() => call("cancelFinal", placeOf(props))}>{t("ui.site.final.cancel")}</ActionButton>
        </div>
      )}
    </div>
  );
}

function Stopped(props: PanelProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="sheet">
      {props.run.reason && <Problem message={props.run.reason} />}
      <p>{t("ui.site.final.resumeHelp")}</p>
      {isOrganiser(props.contest) && (
        <div className="buttons">
          <ActionButton className="primary" act={() => call("resumeFinal", placeOf(props))}>
            {t("ui.site.final.resume")}
          </ActionButton>
          <DeleteButton {...props} />
        </div>
      )}
    </div>
  );
}

function Revealing(props: PanelProps & { rounds: number }): ReactNode {
  const { t } = useTranslation();
  const { rounds, final } = props;
  const shown = final.revealed_rounds;
  const revealing = (count: number) => () => call("revealFinal", { ...placeOf(props), body: { rounds: count } });
  return (
    <Section title={t("ui.site.final.revealing")}>
      <p>{t("ui.site.final.revealHelp")}</p>
      <div className="buttons">
        {shown < rounds && (
          <ActionButton className="primary" act={revealing(shown + 1)}>
            {rounds > 1 ? t("ui.site.final.revealRound", { round: shown + 1 }) : t("ui.site.final.revealOnly")}
          </ActionButton>
        )}
        {shown + 1 < rounds && (
          <ActionButton act={revealing(rounds)} question={t("ui.site.final.revealAllQuestion")}>
            {t("ui.site.final.revealAll")}
          </ActionButton>
        )}
        {shown > 1 && (
          <ActionButton act={revealing(shown - 1)}>{t("ui.site.final.takeBack", { round: shown })}</ActionButton>
        )}
        {shown > 0 && <ActionButton act={revealing(0)}>{t("ui.site.final.hide")}</ActionButton>}
        {shown === 0 && <DeleteButton {...props} />}
      </div>
    </Section>
  );
}

function Downloads(props: PanelProps): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useState<Language>();
  const query = { language: chosen ?? language.tag };
  return (
    <Section title={t("ui.site.final.downloads")}>
      <p>{t("ui.site.final.downloadsHelp")}</p>
      <div className="buttons">
        {RESULT_FILES.map((file) => (
          <a
            key={file}
            className="button"
            href={pathOf("downloadResults", { ...placeOf(props), file, query })}
            download
          >
            {t(FILE_LABELS[file])}
          </a>
        ))}
      </div>
      <SelectField
        label={t("ui.site.final.feedbackLanguage")}
        value={query.language}
        onChange={({ target }) => choose(target.value as Language)}
      >
        {LANGUAGES.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </SelectField>
    </Section>
  );
}

export function StaffPanels(props: PanelProps): ReactNode {
  const { contest, final, run } = props;
  if (run.status === "failed" || run.status === "cancelled") return <Stopped {...props} />;
  if (final.rounds === null) return <UnderWay {...props} />;
  return (
    <div className="final-panels">
      {isOrganiser(contest) && <Revealing {...props} rounds={final.rounds} />}
      <Downloads {...props} />
    </div>
  );
}
