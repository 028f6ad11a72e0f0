import {
  type Contest,
  FINAL_FORMATS,
  type Final,
  type FinalFormat,
  FORMAT_OPTIONS,
  type Input,
  type StaffTeam,
} from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import type { Code } from "../../i18n/messages.ts";
import { type Fields, Form } from "../actions.tsx";
import { call } from "../client.ts";
import { isPast } from "../contest/status.tsx";
import { Field, SelectField } from "../fields.tsx";
import { contestLink } from "../links.ts";
import { Shown, useLive } from "../live.tsx";
import { Section } from "../parts.tsx";

const NUMBERS = ["games", "rounds", "groups", "advance", "top", "sample_size", "challenger"] as const;

/** A field that is empty, or that the format does not show, is left to the server. */
function requestOf(fields: Fields, form: HTMLFormElement): Input<"startFinal">["body"] {
  return {
    title: fields.title,
    format: fields.format as FinalFormat,
    references: new FormData(form).getAll("references").map(Number),
    seeded_from: fields.seeded_from || undefined,
    whole_teams: "whole_teams" in fields || undefined,
    ...Object.fromEntries(NUMBERS.flatMap((name) => (fields[name] ? [[name, Number(fields[name])]] : []))),
  };
}

/** With the lowest number after it that no other final's title has. */
function distinctTitle(title: string, finals: readonly Final[]): string {
  const taken = new Set(finals.map((final) => final.title));
  let candidate = title;
  for (let number = 2; taken.has(candidate); number++) candidate = `${title} ${number}`;
  return candidate;
}

function CountField({ name, label, hint }: { name: (typeof NUMBERS)[number]; label: Code; hint?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Field {...{ name, hint }} label={t(label)} type="number" min={1} placeholder={t("ui.site.final.automatic")} />
  );
}

function SeedingFields({ finals }: { finals: readonly Final[] }): ReactNode {
  const { t } = useTranslation();
  const [from, setFrom] = useState("ladder");
  return (
    <>
      <SelectField
        name="seeded_from"
        label={t("ui.site.final.seededFrom")}
        value={from}
        onChange={({ target }) => setFrom(target.value)}
      >
        <option value="ladder">{t("ui.site.final.ladder")}</option>
        {finals.map(
          ({ id, title, rounds }) =>
            rounds !== null && (
              <option key={id} value={id}>
                {title}
              </option>
            ),
        )}
        <option value="">{t("ui.site.final.randomDraw")}</option>
      </SelectField>
      {from && (
        <Field
          name="top"
          label={t("ui.site.final.top")}
          type="number"
          min={2}
          placeholder={t("ui.site.final.topAll")}
        />
      )}
    </>
  );
}

/** A panel is made of them, so there each is ticked at first. */
function ReferenceChoice({ teams, isPanel }: { teams: readonly StaffTeam[]; isPanel: boolean }): ReactNode {
  const { t } = useTranslation();
  const references = teams.filter(({ kind }) => kind === "reference" || (kind === "hidden" && isPanel));
  return (
    <fieldset className="final-references">
      <legend>{t("ui.site.final.references")}</legend>
      {references.map(({ id, name, kind }) => (
        <Field
          key={`${id} ${isPanel}`}
          label={kind === "hidden" ? t("ui.site.final.hiddenReference", { name }) : name}
          type="checkbox"
          name="references"
          value={id}
          defaultChecked={isPanel}
        />
      ))}
      {references.length === 0 && <small>{t("ui.site.final.noReferences")}</small>}
    </fieldset>
  );
}

interface FinalFormProps {
  readonly contest: Contest;
  readonly finals: readonly Final[];
}

function Choices({ contest, finals, teams }: FinalFormProps & { teams: readonly StaffTeam[] }): ReactNode {
  const { t } = useTranslation();
  const [format, setFormat] = useState<FinalFormat>("round-robin");
  const [typedTitle, setTypedTitle] = useState<string>();
  const defaultTitle = t(format === "panel" ? "ui.site.final.gradingTitle" : `ui.site.final.format.${format}`);
  const takes = (option: keyof typeof FORMAT_OPTIONS): boolean => FORMAT_OPTIONS[option].some((one) => one === format);
  const hasManySeats = contest.setup.seats > 2;
  const competing = teams.filter(
    ({ kind, members, is_withdrawn }) => !is_withdrawn && (kind !== "students" || members[0]),
  );
  const ready = competing.filter(({ active_version }) => active_version !== null);
  const countOf = (some: readonly StaffTeam[]): number => some.filter(({ kind }) => kind === "students").length;
  const isOpen = !isPast(contest.deadline, contest);
  const hasLateTeam = competing.some(({ deadline }) => deadline !== null && !isPast(deadline, contest));
  const start = async (fields: Fields, form: HTMLFormElement): Promise<void> => {
    const { id } = await call("startFinal", { slug: contest.slug, body: requestOf(fields, form) });
    location.hash = contestLink(contest, "finals", id);
  };
  return (
    <Form act={start} submit={t("ui.site.final.start")}>
      <p>{t("ui.site.final.field", { ready: countOf(ready), all: countOf(competing) })}</p>
      {(isOpen || hasLateTeam) && (
        <p className="site-notice is-warning">
          {t(isOpen ? "ui.site.final.uploadsOpen" : "ui.site.final.uploadsExtended")}
        </p>
      )}
      <div className="site-fields">
        <Field
          name="title"
          label={t("ui.site.final.title")}
          value={typedTitle ?? distinctTitle(defaultTitle, finals)}
          onChange={({ target }) => setTypedTitle(target.value)}
          maxLength={200}
          required
        />
        <SelectField
          name="format"
          label={t("ui.site.final.format")}
          hint={t(`ui.site.final.formatHelp.${format}`)}
          value={format}
          onChange={({ target }) => setFormat(target.value as FinalFormat)}
        >
          {FINAL_FORMATS.filter((one) => one !== "sample" || hasManySeats).map((one) => (
            <option key={one} value={one}>
              {t(`ui.site.final.format.${one}`)}
            </option>
          ))}
        </SelectField>
        <CountField name="games" label="ui.site.final.games" hint={t("ui.site.final.gamesHelp")} />
        {takes("rounds") && <CountField name="rounds" label="ui.site.final.rounds" />}
        {takes("groups") && <CountField name="groups" label="ui.site.final.groups" />}
        {takes("advance") && <CountField name="advance" label="ui.site.final.advance" />}
        {takes("sample_size") && <CountField name="sample_size" label="ui.site.final.sampleSize" />}
        {takes("seeded_from") && <SeedingFields finals={finals} />}
        {takes("challenger") && (
          <SelectField name="challenger" label={t("ui.site.final.challenger")}>
            {ready.map(
              ({ id, name, kind }) =>
                kind !== "hidden" && (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ),
            )}
          </SelectField>
        )}
      </div>
      {hasManySeats && <Field type="checkbox" name="whole_teams" label={t("ui.site.final.wholeTeams")} />}
      <ReferenceChoice teams={ready} isPanel={format === "panel"} />
    </Form>
  );
}

/** The organiser's form for a new final. */
export function FinalForm(props: FinalFormProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t("ui.site.final.new")}>
      <Shown live={useLive("listPeople", { slug: props.contest.slug })}>
        {({ teams }) => <Choices {...props} teams={teams} />}
      </Shown>
    </Section>
  );
}
