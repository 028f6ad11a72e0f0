import type { Contest } from "@agon/site/api";
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { ErrorBoundary, Loading } from "../../notice.tsx";
import { contestLink } from "../links.ts";
import { Shown, useLive } from "../live.tsx";
import { Empty } from "../parts.tsx";
import type { TabProps } from "./tab.ts";
import { TABS } from "./tabs.ts";

function TabList({ contest, current }: { contest: Contest; current: string }): ReactNode {
  const { t } = useTranslation();
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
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
  const tab = TABS.find((one) => one.path === path && one.isFor?.(contest) !== false);
  return (
    <>
      <header className="contest-head">
        <h1>{contest.title}</h1>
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

/** `#/contests/SLUG/TAB/…` */
export function ContestPage({ slug, ...props }: Omit<TabProps, "contest"> & { slug: string; tab: string }): ReactNode {
  return <Shown live={useLive("getContest", { slug })}>{(contest) => <Layout contest={contest} {...props} />}</Shown>;
}
