import type { Contest, Output, StaffTeam } from "@agon/site/api";
import { type ReactNode, useDeferredValue, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { type Fields, Form } from "../actions.tsx";
import { call } from "../client.ts";
import { isOrganiser, type TabProps } from "../contest/tab.ts";
import { Field } from "../fields.tsx";
import { Shown, useLive } from "../live.tsx";
import { Choice, Empty, Section } from "../parts.tsx";
import { NewPassword, Person, PersonName } from "./person.tsx";
import { RosterImport } from "./roster.tsx";
import { TeamRow } from "./team-row.tsx";
import "./staff.css";

const FILTERS = {
  all: (): boolean => true,
  noBot: ({ active_version }: StaffTeam): boolean => active_version === null,
  neverSignedIn: ({ members }: StaffTeam): boolean => members.some(({ has_signed_in }) => !has_signed_in),
};
type Filter = keyof typeof FILTERS;

const mentions = ({ name, members }: StaffTeam, words: string): boolean =>
  [name, ...members.flatMap(({ id, name }) => [id, name])].some((text) => text.toLowerCase().includes(words));

function Teams({ contest, teams }: { contest: Contest; teams: readonly StaffTeam[] }): ReactNode {
  const { t } = useTranslation();
  const [filter, setFilter] = useState<Filter>("all");
  const [typed, setTyped] = useState("");
  const words = useDeferredValue(typed).trim().toLowerCase();
  const shown = teams.filter((team) => FILTERS[filter](team) && mentions(team, words));
  const title = t("ui.site.people.teams");
  if (teams.length === 0)
    return (
      <Section title={title}>
        <Empty>{t("ui.site.people.none")}</Empty>
      </Section>
    );
  return (
    <Section title={title}>
      <div className="sheet-head">
        <Choice<Filter>
          label={t("ui.site.people.filter")}
          options={(Object.keys(FILTERS) as Filter[]).map((one) => [
            one,
            t(`ui.site.people.filter.${one}`, { teams: teams.filter(FILTERS[one]).length }),
          ])}
          value={filter}
          onChoose={setFilter}
        />
        <input
          type="search"
          aria-label={t("ui.site.people.search")}
          placeholder={t("ui.site.people.search")}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      {shown.length === 0 && <Empty>{t("ui.site.people.noneLikeThat")}</Empty>}
      <ul className="site-rows">
        {shown.map((team) => (
          <TeamRow
            key={team.id}
            slug={contest.slug}
            team={team}
            canRemove={isOrganiser(contest)}
            hasDeadline={contest.deadline !== null || team.deadline !== null}
          />
        ))}
      </ul>
    </Section>
  );
}

function Assistants({ contest, assistants }: { contest: Contest; assistants: StaffTeam["members"] }): ReactNode {
  const { t } = useTranslation();
  const { slug } = contest;
  const [added, setAdded] = useState<readonly Output<"addAssistant">[]>([]);
  async function add({ id, name }: Fields, form: HTMLFormElement): Promise<void> {
    setAdded([...added, await call("addAssistant", { slug, body: { id, name: name.trim() || undefined } })]);
    form.reset();
  }
  return (
    <Section title={t("ui.site.people.assistants")}>
      <p className="muted">{t("ui.site.people.assistantsHelp")}</p>
      {assistants.map((person) =>
        isOrganiser(contest) ? (
          <Person key={person.id} {...{ slug, person }} canRemove />
        ) : (
          <PersonName key={person.id} person={person} />
        ),
      )}
      {added.map(({ id, name, password }) => password && <NewPassword key={id} {...{ name, password }} />)}
      {isOrganiser(contest) && (
        <Form act={add} submit={t("ui.site.people.addAssistant")}>
          <div className="site-fields">
            <Field label={t("ui.site.account.id")} name="id" autoComplete="off" required />
            <Field label={t("ui.site.account.name")} name="name" autoComplete="off" />
          </div>
        </Form>
      )}
    </Section>
  );
}

export function PeoplePage({ contest }: TabProps): ReactNode {
  const { slug } = contest;
  return (
    <>
      {isOrganiser(contest) && <RosterImport slug={slug} />}
      <Shown live={useLive("listPeople", { slug })}>
        {({ teams, assistants }) => (
          <>
            <Teams contest={contest} teams={teams.filter(({ kind }) => kind === "students")} />
            <Assistants {...{ contest, assistants }} />
          </>
        )}
      </Shown>
    </>
  );
}
