import type { Contest, Team } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { Form } from "../actions.tsx";
import { call } from "../client.ts";
import { Field } from "../fields.tsx";
import { fullTime } from "../format.tsx";
import { Facts, Section } from "../parts.tsx";
import { JoinCode } from "./join-code.tsx";

export function TeamFacts({ contest, team }: { contest: Contest; team: Team }): ReactNode {
  const { t } = useTranslation();
  const members = team.members.map(({ id, name }) => (
    <div key={id}>
      {name} <small>{id}</small>
    </div>
  ));
  return (
    <Section title={team.id === contest.my_team ? team.name : t("ui.site.team.team")}>
      {team.is_withdrawn && <p className="site-notice is-warning">{t("ui.site.team.isWithdrawn")}</p>}
      <Facts
        facts={[
          [t("ui.site.team.members"), members.length > 0 && members],
          [
            t("ui.site.version.activeVersion"),
            team.active_version ? `v${team.active_version}` : t("ui.site.team.noBot"),
          ],
          [t("ui.site.settings.deadline"), team.kind === "students" && team.deadline && fullTime(team.deadline)],
        ]}
      />
      {team.invite_code && <JoinCode code={team.invite_code} help={t("ui.site.team.inviteHelp")} />}
      {team.can_rename && (
        <details>
          <summary>{t("ui.site.team.rename")}</summary>
          <Form
            act={({ name }) => call("renameTeam", { slug: contest.slug, team: team.id, body: { name } })}
            submit={t("ui.site.save")}
            done={t("ui.site.saved")}
          >
            <Field label={t("ui.site.team.name")} name="name" defaultValue={team.name} maxLength={60} required />
          </Form>
        </details>
      )}
    </Section>
  );
}

export function Quotas({ team: { quotas } }: { team: Team }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t("ui.site.quota.title")}>
      <Facts
        facts={(["uploads", "challenges", "practice"] as const).map((name) => [
          t(`ui.site.quota.${name}`),
          `${quotas[name].used} / ${quotas[name].limit}`,
        ])}
      />
    </Section>
  );
}
