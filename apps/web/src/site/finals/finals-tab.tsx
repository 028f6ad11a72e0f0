import type { Contest, Final } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { isOrganiser, isStaff, type TabProps } from "../contest/tab.ts";
import { Time } from "../format.tsx";
import { contestLink } from "../links.ts";
import { Shown, useLive } from "../live.tsx";
import { Empty, Section } from "../parts.tsx";
import { FinalBadges } from "./final-badges.tsx";
import { FinalForm } from "./final-form.tsx";
import { FinalPage } from "./final-page.tsx";
import "./finals.css";

function FinalList({ contest, finals }: { contest: Contest; finals: readonly Final[] }): ReactNode {
  const { t } = useTranslation();
  if (finals.length === 0)
    return <Empty>{t(isStaff(contest) ? "ui.site.final.noneForStaff" : "ui.site.final.none")}</Empty>;
  return (
    <ul className="final-list">
      {finals.map((final) => (
        <li key={final.id}>
          <a href={contestLink(contest, "finals", final.id)}>{final.title}</a>
          {final.run && (
            <small>
              <Time time={final.run.started_at} />
            </small>
          )}
          <FinalBadges final={final} />
        </li>
      ))}
    </ul>
  );
}

function AllFinals({ contest }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  return (
    <Shown live={useLive("listFinals", { slug: contest.slug })}>
      {({ finals }) => (
        <>
          <Section title={t("ui.site.tab.finals")}>
            <FinalList {...{ contest, finals }} />
          </Section>
          {isOrganiser(contest) && <FinalForm {...{ contest, finals }} />}
        </>
      )}
    </Shown>
  );
}

/** `#/contests/SLUG/finals`, and `…/finals/ID` for one of them. */
export function FinalsTab({ contest, rest: [id], query }: TabProps): ReactNode {
  return id === undefined ? <AllFinals contest={contest} /> : <FinalPage key={id} {...{ contest, id, query }} />;
}
