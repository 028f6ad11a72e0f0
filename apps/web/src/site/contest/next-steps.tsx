import type { Contest } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import type { Code } from "../../i18n/messages.ts";
import { linkTo } from "../../route.ts";
import { contestLink } from "../links.ts";
import { useLive } from "../live.tsx";
import { Badge, Section } from "../parts.tsx";
import { useOwnTeam } from "../team/use-team.ts";
import { hasTeam, isOrganiser, isStaff } from "./tab.ts";

type StepName = Code extends infer Each ? (Each extends `ui.site.step.${infer Name}.help` ? Name : never) : never;

interface Step {
  readonly name: StepName;
  readonly link: string;
  readonly isDone?: boolean;
}

function useSteps(contest: Contest): Step[] {
  const ownTeam = useOwnTeam(contest);
  const teams = useLive("listTeams", isOrganiser(contest) ? { slug: contest.slug } : undefined, false).value?.teams;
  const step = (name: StepName, tab: string, isDone?: boolean): Step => ({
    name,
    link: contestLink(contest, tab),
    isDone,
  });
  const [rules, ladder] = [step("rules", "rules"), step("ladder", "ladder")];
  if (hasTeam(contest))
    return [rules, step("try", "editor"), step("upload", "team", Boolean(ownTeam?.active_version)), ladder];
  if (!isStaff(contest))
    return [rules, ladder, ...(contest.can_join ? [{ name: "join", link: linkTo("join") } as const] : [])];
  if (!isOrganiser(contest)) return [step("help", "people"), ladder];
  const studentTeams = teams?.filter(({ kind }) => kind === "students").length ?? 0;
  return [
    step("roster", "people", studentTeams > 0),
    step("references", "references", (teams?.length ?? 0) > studentTeams),
    step("dates", "settings", contest.deadline !== null),
    ladder,
  ];
}

export function NextSteps({ contest }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t("ui.site.overview.nextSteps")}>
      <ol className="site-steps">
        {useSteps(contest).map(({ name, link, isDone }) => (
          <li key={name}>
            <div>
              <a className="title" href={link}>
                {t(`ui.site.step.${name}.title`)}
              </a>{" "}
              {isDone && <Badge tone="good">{t("ui.site.overview.done")}</Badge>}
              <p>{t(`ui.site.step.${name}.help`)}</p>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
