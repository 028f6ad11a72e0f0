import type { Contest, ContestSettings, GameFacts, Setup } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "../../i18n/language.ts";
import { message } from "../../i18n/messages.ts";
import { askBeforeLosing, useUnsavedWork } from "../../unsaved-work.ts";
import { type Fields, Form } from "../actions.tsx";
import { call } from "../client.ts";
import { Field, SelectField, TextArea } from "../fields.tsx";
import { fromLocalInput, timeZone, toLocalInput } from "../format.tsx";
import { useGameTitle } from "../game.ts";
import { contestLink } from "../links.ts";
import { Section } from "../parts.tsx";
import { SetupFields, setupIn } from "./setup-fields.tsx";

const UNSAVED = message("ui.site.settings.discard");
const NEW_SETUP: Setup = { seats: 2, configs: [{}], time_limit_ms: null, flags: {} };

/** Each with its least and its greatest value. A new contest takes the server's defaults for them. */
const LIMITS = {
  uploads_per_day: [0, 10_000],
  challenges_per_day: [0, 10_000],
  practice_per_day: [0, 10_000],
  max_upload_mb: [1, 256],
} as const;
const LIMIT_NAMES = Object.keys(LIMITS) as (keyof typeof LIMITS)[];

function settingsIn(fields: Fields, setup: Setup, before?: Contest): Partial<ContestSettings> & { game: string } {
  return {
    title: fields.title,
    description: fields.description,
    game: fields.game,
    setup,
    opens_at: fromLocalInput(fields.opens_at, before?.opens_at ?? null),
    deadline: fromLocalInput(fields.deadline, before?.deadline ?? null),
    is_public: "is_public" in fields,
    can_join: "can_join" in fields,
    max_team_size: Number(fields.max_team_size),
    ...(before && Object.fromEntries(LIMIT_NAMES.map((name) => [name, Number(fields[name])]))),
  };
}

const GameOption = ({ id }: { id: string }): ReactNode => <option value={id}>{useGameTitle(id)}</option>;

function AboutFields({ contest }: { contest?: Contest }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t("ui.site.overview.about")}>
      <div className="site-fields">
        <Field
          label={t("ui.site.settings.title")}
          name="title"
          defaultValue={contest?.title}
          maxLength={200}
          required
        />
        <Field
          label={t("ui.site.settings.slug")}
          hint={t("ui.site.settings.slugHint")}
          name="slug"
          defaultValue={contest?.slug}
          readOnly={contest !== undefined}
          pattern="[a-z0-9][a-z0-9_\-]{0,63}"
          autoCapitalize="none"
          required
        />
      </div>
      <TextArea
        label={t("ui.site.settings.description")}
        hint={t("ui.site.settings.descriptionHint")}
        name="description"
        rows={4}
        maxLength={20_000}
        defaultValue={contest?.description}
      />
    </Section>
  );
}

function AccessFields({ contest }: { contest?: Contest }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t("ui.site.settings.access")}>
      <div className="site-fields">
        {(["opens_at", "deadline"] as const).map((name) => (
          <Field
            key={name}
            label={t(name === "deadline" ? "ui.site.settings.deadline" : "ui.site.settings.opens")}
            hint={t("ui.site.settings.dateHint", { zone: timeZone() })}
            name={name}
            type="datetime-local"
            max="9999-12-31T23:59"
            defaultValue={toLocalInput(contest?.[name] ?? null)}
          />
        ))}
        <Field
          label={t("ui.site.settings.max_team_size")}
          hint={t("ui.site.settings.max_team_sizeHint")}
          name="max_team_size"
          type="number"
          min={1}
          max={100}
          defaultValue={contest?.max_team_size ?? 1}
          required
        />
      </div>
      {(["can_join", "is_public"] as const).map((name) => (
        <Field
          key={name}
          label={t(`ui.site.settings.${name}`)}
          hint={t(`ui.site.settings.${name}Hint`)}
          name={name}
          type="checkbox"
          defaultChecked={contest?.[name]}
        />
      ))}
    </Section>
  );
}

function LimitFields({ contest }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t("ui.site.settings.limits")}>
      <div className="site-fields">
        {LIMIT_NAMES.map((name) => (
          <Field
            key={name}
            label={t(`ui.site.settings.${name}`)}
            name={name}
            type="number"
            min={LIMITS[name][0]}
            max={LIMITS[name][1]}
            defaultValue={contest[name]}
            required
          />
        ))}
      </div>
      <small>{t("ui.site.settings.limitsHint")}</small>
    </Section>
  );
}

/** Without `contest`, it creates one. */
export function SettingsForm({ games, contest }: { games: readonly GameFacts[]; contest?: Contest }): ReactNode {
  const { t } = useTranslation();
  const [game, setGame] = useState(contest?.game ?? games[0].id);
  const [isChanged, setChanged] = useState(false);
  useUnsavedWork(isChanged ? UNSAVED : undefined);
  const facts = games.find(({ id }) => id === game) ?? games[0];
  const before = contest?.game === game ? contest.setup : NEW_SETUP;

  async function save(fields: Fields): Promise<void> {
    const setup = setupIn(fields, facts, before);
    const body = settingsIn(fields, setup, contest);
    const restarts = contest && JSON.stringify([game, setup]) !== JSON.stringify([contest.game, contest.setup]);
    if (restarts && !askBeforeLosing(t("ui.site.settings.restart"))) return;
    const saved = await (contest
      ? call("updateContest", { slug: contest.slug, body })
      : call("createContest", { body: { ...body, slug: fields.slug } }));
    // The guard must be down before the page is left.
    flushSync(() => setChanged(false));
    if (!contest) location.assign(contestLink(saved));
  }

  return (
    <Form
      className="settings-form"
      act={save}
      submit={t(contest ? "ui.site.save" : "ui.site.settings.create")}
      done={isChanged ? undefined : t("ui.site.saved")}
      onChange={() => setChanged(true)}
    >
      <AboutFields contest={contest} />
      <Section title={t("ui.site.settings.matches")}>
        <div className="site-fields">
          <SelectField
            label={t("ui.site.settings.game")}
            hint={t("ui.site.settings.gameHint")}
            name="game"
            value={game}
            onChange={({ target }) => setGame(target.value)}
          >
            {games.map(({ id }) => (
              <GameOption key={id} id={id} />
            ))}
          </SelectField>
        </div>
        <SetupFields
          key={JSON.stringify([game, before])}
          facts={facts}
          setup={before}
          onLoad={() => setChanged(true)}
        />
      </Section>
      <AccessFields contest={contest} />
      {contest && <LimitFields contest={contest} />}
    </Form>
  );
}
