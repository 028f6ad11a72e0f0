import type { Contest, TeamSummary } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { Form } from "../actions.tsx";
import { call } from "../client.ts";
import { isStaff } from "../contest/tab.ts";
import { SelectField } from "../fields.tsx";
import { contestLink } from "../links.ts";
import { Shown, useLive } from "../live.tsx";
import { Section } from "../parts.tsx";
import type { TeamPlace } from "../team/use-team.ts";

/** Also goes to where its matches can be followed. */
export async function challenge(place: TeamPlace, opponent: number): Promise<void> {
  await call("challenge", { ...place, body: { opponent } });
  location.assign(`${contestLink(place, "matches")}?team=${place.team}&kind=challenge`);
}

/** After the freeze, students can still challenge the reference bots. */
export const canBeChallenged = (contest: Contest, { kind, active_version, is_withdrawn }: TeamSummary): boolean =>
  active_version !== null && (isStaff(contest) || (!is_withdrawn && (kind !== "students" || !contest.is_frozen)));

export function TeamOptions({ teams }: { teams: readonly TeamSummary[] }): ReactNode {
  const { t } = useTranslation();
  const groups = [
    [t("ui.site.tab.references"), teams.filter(({ kind }) => kind !== "students")],
    [t("ui.site.people.teams"), teams.filter(({ kind }) => kind === "students")],
  ] as const;
  return groups.map(
    ([label, members]) =>
      members.length > 0 && (
        <optgroup key={label} label={label}>
          {members.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </optgroup>
      ),
  );
}

export const TEAMS_POLL_MS = 10_000;

export function ChallengeForm({ contest, team }: { contest: Contest; team: TeamSummary }): ReactNode {
  const { t } = useTranslation();
  const { slug } = contest;
  const live = useLive("listTeams", { slug }, TEAMS_POLL_MS);
  return (
    <Section title={t("ui.site.challenge.title")}>
      {team.active_version === null ? (
        <p className="muted">{t("ui.site.challenge.needsBot")}</p>
      ) : (
        <Shown live={live}>
          {({ teams }) => {
            const opponents = teams.filter((other) => other.id !== team.id && canBeChallenged(contest, other));
            if (opponents.length === 0) return <p className="muted">{t("ui.site.challenge.nobody")}</p>;
            return (
              <Form
                act={({ opponent }) => challenge({ slug, team: team.id }, Number(opponent))}
                submit={t("ui.site.challenge.submit")}
              >
                <SelectField label={t("ui.site.challenge.opponent")} hint={t("ui.site.challenge.help")} name="opponent">
                  <TeamOptions teams={opponents} />
                </SelectField>
              </Form>
            );
          }}
        </Shown>
      )}
    </Section>
  );
}
