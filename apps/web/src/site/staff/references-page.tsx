import type { Contest, StaffTeam } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { ActionButton, type Fields, Form } from "../actions.tsx";
import { call } from "../client.ts";
import type { TabProps } from "../contest/tab.ts";
import { Field, SelectField } from "../fields.tsx";
import { useGameFacts } from "../game.ts";
import { teamLink } from "../links.ts";
import { Shown, useLive } from "../live.tsx";
import { Badge, Empty, Section } from "../parts.tsx";
import { changeTeam, TeamName, TeamState, WithdrawButton } from "./team-row.tsx";

function Reference(props: { slug: string; team: StaffTeam }): ReactNode {
  const { t } = useTranslation();
  const isHidden = props.team.kind === "hidden";
  return (
    <li className="sheet-head">
      <div className="buttons">
        <TeamName {...props} />
        <TeamState team={props.team} />
        {isHidden && <Badge>{t("ui.site.references.hidden")}</Badge>}
      </div>
      <div className="buttons">
        <ActionButton className="small" act={() => changeTeam(props, { is_hidden: !isHidden })}>
          {t(isHidden ? "ui.site.references.show" : "ui.site.references.hide")}
        </ActionButton>
        <WithdrawButton {...props} />
      </div>
    </li>
  );
}

function NewReference({ contest, bots }: { contest: Contest; bots: readonly string[] }): ReactNode {
  const { t } = useTranslation();
  const [bot, setBot] = useState(bots[0]);
  async function add(fields: Fields): Promise<void> {
    const built_in = bot === "" ? undefined : [bot, fields.params.trim()].filter(Boolean).join(":");
    const body = { name: fields.name.trim() || (built_in ?? ""), built_in, is_hidden: "is_hidden" in fields };
    const { id } = await call("addReference", { slug: contest.slug, body });
    if (!built_in) location.assign(teamLink(contest, id));
  }
  return (
    <Section title={t("ui.site.references.add")}>
      <Form act={add} submit={t(bot ? "ui.site.references.submit" : "ui.site.references.submitAndUpload")}>
        <SelectField label={t("ui.site.references.bot")} value={bot} onChange={({ target }) => setBot(target.value)}>
          {bots.map((name) => (
            <option key={name}>{name}</option>
          ))}
          <option value="">{t("ui.site.references.own")}</option>
        </SelectField>
        {bot && (
          <Field
            key={bot}
            label={t("ui.site.references.params")}
            hint={t("ui.site.references.paramsHint")}
            name="params"
          />
        )}
        <Field label={t("ui.site.references.name")} name="name" placeholder={bot} maxLength={60} required={!bot} />
        <Field
          label={t("ui.site.references.hidden")}
          hint={t("ui.site.references.hiddenHint")}
          name="is_hidden"
          type="checkbox"
        />
      </Form>
    </Section>
  );
}

export function ReferencesPage({ contest }: TabProps): ReactNode {
  const { t } = useTranslation();
  const { slug } = contest;
  const bots = useGameFacts(contest.game)?.bots;
  return (
    <div className="site-columns">
      <Section title={t("ui.site.tab.references")}>
        <p className="muted">{t("ui.site.step.references.help")}</p>
        <Shown live={useLive("listPeople", { slug })}>
          {({ teams }) => {
            const references = teams.filter(({ kind }) => kind !== "students");
            if (references.length === 0) return <Empty>{t("ui.site.references.none")}</Empty>;
            return (
              <ul className="site-rows">
                {references.map((team) => (
                  <Reference key={team.id} {...{ slug, team }} />
                ))}
              </ul>
            );
          }}
        </Shown>
      </Section>
      {bots && <NewReference {...{ contest, bots }} />}
    </div>
  );
}
