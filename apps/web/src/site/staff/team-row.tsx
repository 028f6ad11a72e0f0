import type { Input, StaffTeam } from "@agon/site/api";
import { memo, type ReactNode, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { ActionButton, Form } from "../actions.tsx";
import { call } from "../client.ts";
import { Field } from "../fields.tsx";
import { fromLocalInput, shortTime, timeZone, toLocalInput } from "../format.tsx";
import { contestLink } from "../links.ts";
import { Badge } from "../parts.tsx";
import { isPending } from "../team/use-team.ts";
import { CheckBadge } from "../team/version-check.tsx";
import { Person, PersonName } from "./person.tsx";

interface TeamProps {
  readonly slug: string;
  readonly team: StaffTeam;
}

export const changeTeam = ({ slug, team }: TeamProps, body: Input<"changeTeam">["body"]): Promise<unknown> =>
  call("changeTeam", { slug, team: team.id, body });

export function TeamName({ slug, team }: TeamProps): ReactNode {
  return (
    <a className="name" href={contestLink({ slug }, "teams", team.id)}>
      {team.name}
    </a>
  );
}

/** Whether it has a working bot, and what has become of a later upload. */
export function TeamState({ team }: Pick<TeamProps, "team">): ReactNode {
  const { t } = useTranslation();
  const { active_version: active, latest_version: latest, deadline } = team;
  return (
    <div className="buttons">
      {(active || !latest || !isPending(latest)) && (
        <Badge tone={active ? "good" : "bad"}>
          {active ? t("ui.site.people.active", { number: active }) : t("ui.site.team.noBot")}
        </Badge>
      )}
      {latest && latest.number !== active && (
        <small>
          v{latest.number} <CheckBadge status={latest.status} />
        </small>
      )}
      {team.is_withdrawn && <Badge tone="bad">{t("ui.site.people.withdrawn")}</Badge>}
      {deadline && <Badge>{t("ui.site.people.until", { time: shortTime(deadline) })}</Badge>}
    </div>
  );
}

export function WithdrawButton(props: TeamProps): ReactNode {
  const { t } = useTranslation();
  const { is_withdrawn } = props.team;
  return (
    <ActionButton className="small" act={() => changeTeam(props, { is_withdrawn: !is_withdrawn })}>
      {t(is_withdrawn ? "ui.site.people.readmit" : "ui.site.people.withdraw")}
    </ActionButton>
  );
}

function Row({
  canRemove,
  hasDeadline,
  ...props
}: TeamProps & { canRemove: boolean; hasDeadline: boolean }): ReactNode {
  const { t } = useTranslation();
  const { slug, team } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <li className="team-row">
      <TeamName {...props} />
      <div className="members">
        {team.members.map((person) => (
          <PersonName key={person.id} person={person} />
        ))}
      </div>
      <TeamState team={team} />
      <button type="button" className="small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t("ui.site.people.manage")}
      </button>
      {isOpen && (
        <div className="row-details">
          {team.members.map((person) => (
            <Person key={person.id} {...{ slug, person, canRemove }} />
          ))}
          <div className="sheet-head">
            <small>{t("ui.site.people.withdrawHint")}</small>
            <WithdrawButton {...props} />
          </div>
          {hasDeadline && (
            <Form
              act={({ deadline }) => changeTeam(props, { deadline: fromLocalInput(deadline, team.deadline) })}
              submit={t("ui.site.save")}
              done={t("ui.site.saved")}
            >
              <Field
                label={t("ui.site.people.moreTime")}
                hint={t("ui.site.settings.dateHint", { zone: timeZone() })}
                name="deadline"
                type="datetime-local"
                max="9999-12-31T23:59"
                defaultValue={toLocalInput(team.deadline)}
              />
            </Form>
          )}
        </div>
      )}
    </li>
  );
}

/** A class has hundreds, and a poll changes few. */
export const TeamRow = memo(Row);
