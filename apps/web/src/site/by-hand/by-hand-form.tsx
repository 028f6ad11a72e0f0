import type { Contest, Team } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { seatLabel } from "../../i18n/terms.ts";
import { Form } from "../actions.tsx";
import { SelectField } from "../fields.tsx";
import { useTerms } from "../game.ts";
import { Section } from "../parts.tsx";
import { startByHand } from "./start.ts";

/** For a team's page, once the team has a version that has passed its check. */
export function ByHandForm({ contest, team }: { contest: Contest; team: Team }): ReactNode {
  const { say, t } = useTranslation();
  const termOf = useTerms(contest.game);
  const [chosen, choose] = useState<number>();
  const passed = team.versions.filter(({ status }) => status === "passed");
  const version = passed.find(({ number }) => number === (chosen ?? team.active_version)) ?? passed.at(0);
  if (!version) return null;
  const { slug, roles, setup } = contest;
  const seats = [...Array(setup.seats).keys()].filter((seat) =>
    roles.every((role, place) => place === seat || version.roles.includes(role)),
  );
  return (
    <Section title={t("ui.site.byHand.title")}>
      <Form
        act={({ number, seat }) => startByHand({ slug, team: String(team.id), number, seat })}
        submit={t("ui.site.byHand.start")}
      >
        <p>{t("ui.site.byHand.help")}</p>
        <div className="site-fields">
          <SelectField
            name="number"
            label={t("ui.site.byHand.version")}
            value={version.number}
            onChange={({ target }) => choose(Number(target.value))}
          >
            {passed.map(({ number, file_name }) => (
              <option key={number} value={number}>
                {`v${number} · ${file_name}`}
              </option>
            ))}
          </SelectField>
          <SelectField name="seat" label={t("ui.site.byHand.seat")}>
            {seats.map((seat) => (
              <option key={seat} value={seat}>
                {roles[seat] ? termOf(roles[seat]) : say(seatLabel(seat))}
              </option>
            ))}
          </SelectField>
        </div>
      </Form>
    </Section>
  );
}
