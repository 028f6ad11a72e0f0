import type { Contest } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { Problem } from "../../notice.tsx";
import { linkTo } from "../../route.ts";
import { ActionButton, useAction } from "../actions.tsx";
import { call } from "../client.ts";
import type { TabProps } from "../contest/tab.ts";
import { Shown, useLive } from "../live.tsx";
import { Choice, Section } from "../parts.tsx";
import { ContestJoinCode } from "../team/join-code.tsx";
import { SettingsForm } from "./settings-form.tsx";
import "./settings.css";

const LADDER_MODES = ["until_deadline", "running", "frozen"] as const;

function LadderMode({ contest: { slug, ladder } }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  const { start, error } = useAction((ladder: Contest["ladder"]) => call("updateContest", { slug, body: { ladder } }));
  return (
    <Section title={t("ui.site.tab.ladder")}>
      <Choice
        label={t("ui.site.tab.ladder")}
        options={LADDER_MODES.map((mode) => [mode, t(`ui.site.settings.ladder.${mode}`)])}
        value={ladder}
        onChoose={start}
      />
      <small>{t("ui.site.settings.ladderHint")}</small>
      {error && <Problem message={error} />}
    </Section>
  );
}

function Deletion({ contest: { slug, title } }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  async function remove(): Promise<void> {
    await call("deleteContest", { slug });
    location.assign(linkTo("contests"));
  }
  return (
    <Section title={t("ui.site.settings.deletion")}>
      <small>{t("ui.site.settings.deleteHint")}</small>
      <div className="buttons">
        <ActionButton className="danger" act={remove} question={t("ui.site.settings.deleteQuestion", { title })}>
          {t("ui.site.settings.delete")}
        </ActionButton>
      </div>
    </Section>
  );
}

export function SettingsPage({ contest }: TabProps): ReactNode {
  return (
    <div className="site-columns">
      <Shown live={useLive("listGames", {}, false)}>{({ games }) => <SettingsForm {...{ games, contest }} />}</Shown>
      <div>
        <LadderMode contest={contest} />
        <ContestJoinCode contest={contest} />
        <Deletion contest={contest} />
      </div>
    </div>
  );
}

/** `#/new-contest` */
export function NewContestPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="new-contest">
      <h1>{t("ui.site.settings.create")}</h1>
      <p className="muted">{t("ui.site.settings.createHelp")}</p>
      <Shown live={useLive("listGames", {}, false)}>{({ games }) => <SettingsForm games={games} />}</Shown>
    </div>
  );
}
