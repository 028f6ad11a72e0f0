import type { Contest } from "@agon/site/api";
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { ErrorBoundary, Loading } from "../../notice.tsx";
import { requireSession, useUser } from "../account/session.ts";
import { SignIn } from "../account/sign-in.tsx";
import { contestLink } from "../links.ts";
import { POLL_MS, Shown, useLive } from "../live.tsx";
import { Empty } from "../parts.tsx";
import { ContestStatus } from "./status.tsx";
import type { TabProps } from "./tab.ts";
import { TABS } from "./tabs.ts";
import "./contest.css";

function TabList({ contest, current }: { contest: Contest; current: string }): ReactNode {
  const { t } = useTranslation();
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    // On a phone the current tab may be out of sight.
    const link = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (link) list.current?.scrollTo({ left: link.offsetLeft - (list.current.clientWidth - link.clientWidth) / 2 });
  }, [current]);
  return (
    <nav ref={list} className="site-tabs" aria-label={t("ui.site.tab.list")}>
      {TABS.map(
        ({ path, label, isFor }) =>
          label &&
          isFor?.(contest) !== false && (
            <a key={path} href={contestLink(contest, path)} aria-current={path === current ? "page" : undefined}>
              {t(label)}
            </a>
          ),
      )}
    </nav>
  );
}

function Layout({ tab: path, ...props }: TabProps & { tab: string }): ReactNode {
  const { t } = useTranslation();
  const { contest } = props;
  useEffect(() => {
    const before = document.title;
    document.title = `${contest.title} · ${before}`;
    return () => {
      document.title = before;
    };
  }, [contest.title]);
  const isVisitor = useUser() === null;
  const tab = TABS.find((one) => one.path === path && one.isFor?.(contest) !== false);
  if (!tab && isVisitor && TABS.some((one) => one.path === path)) return <SignIn />;
  return (
    <>
      <header className="contest-head">
        <div>
          <h1>{contest.title}</h1>
          <ContestStatus contest={contest} />
        </div>
        <TabList contest={contest} current={path} />
      </header>
      <ErrorBoundary key={path}>
        <Suspense fallback={<Loading />}>
          {tab ? <tab.Page {...props} /> : <Empty>{t("ui.site.tab.none")}</Empty>}
        </Suspense>
      </ErrorBoundary>
    </>
  );
}

/** A public contest also answers someone whose session has ended, and takes them for a visitor. */
async function requireSameCaller({ my_role }: Contest): Promise<void> {
  if (my_role === null) await requireSession();
}

/** `#/contests/SLUG/TAB/…` */
export function ContestPage({ slug, ...props }: Omit<TabProps, "contest"> & { slug: string; tab: string }): ReactNode {
  const live = useLive("getContest", { slug }, POLL_MS, { check: requireSameCaller });
  return <Shown live={live}>{(contest) => <Layout contest={contest} {...props} />}</Shown>;
}
