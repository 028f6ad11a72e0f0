import type { Contest, User } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { linkTo } from "../../route.ts";
import { SignIn } from "../account/sign-in.tsx";
import { needsSignIn } from "../client.ts";
import { contestLink } from "../links.ts";
import { Shown, useLive } from "../live.tsx";
import { Empty } from "../parts.tsx";
import { ContestStatus } from "./status.tsx";

const LIST_POLL_MS = 15_000;

function Card({ contest }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  return (
    <li className="sheet">
      <div className="sheet-head">
        <h2>
          <a className="title" href={contestLink(contest)}>
            {contest.title}
          </a>
        </h2>
        <small>{t(`ui.site.role.${contest.my_role ?? "public"}`)}</small>
      </div>
      <ContestStatus contest={contest} />
      {contest.description && <p className="excerpt">{contest.description}</p>}
    </li>
  );
}

function List({ contests, user }: { contests: readonly Contest[]; user: User | null }): ReactNode {
  const { t } = useTranslation();
  if (!user && contests.length === 0) return <SignIn />;
  const nextStep = user?.is_organiser ? (
    <a className="button primary" href={linkTo("new-contest")}>
      {t("ui.site.settings.create")}
    </a>
  ) : (
    <a className="button" href={linkTo("join")}>
      {t("ui.site.join.title")}
    </a>
  );
  return (
    <>
      <div className="sheet-head">
        <h1>{t("ui.site.contests")}</h1>
        <div className="buttons">
          {contests.length > 0 && nextStep}
          {!user && (
            <button type="button" className="primary" onClick={() => needsSignIn.set(true)}>
              {t("ui.site.account.signIn")}
            </button>
          )}
        </div>
      </div>
      {contests.length === 0 ? (
        <Empty>
          <p>{t(user?.is_organiser ? "ui.site.list.firstContest" : "ui.site.list.noContest")}</p>
          {nextStep}
        </Empty>
      ) : (
        <ul className="contest-cards">
          {contests.map((contest) => (
            <Card key={contest.slug} contest={contest} />
          ))}
        </ul>
      )}
    </>
  );
}

/** `#/contests` */
export function ContestList({ user }: { user: User | null }): ReactNode {
  const live = useLive("listContests", {}, LIST_POLL_MS);
  return <Shown live={live}>{({ contests }) => <List {...{ contests, user }} />}</Shown>;
}
