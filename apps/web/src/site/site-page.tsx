import type { User } from "@agon/site/api";
import { QueryClientProvider } from "@tanstack/react-query";
import { Activity, type ReactNode, useLayoutEffect } from "react";
import { useTranslation } from "../i18n/language.ts";
import { ErrorBoundary, Loading } from "../notice.tsx";
import { type Route, useRoute } from "../route.ts";
import { useStore } from "../store.ts";
import { AccountBar } from "./account/account-bar.tsx";
import { JoinPage } from "./account/join-page.tsx";
import { PasswordPage } from "./account/password-page.tsx";
import { useUser } from "./account/session.ts";
import { SetUpPage } from "./account/set-up-page.tsx";
import { SignIn } from "./account/sign-in.tsx";
import { ReturnTo } from "./account/sign-in-detour.ts";
import { answers, isServerAway, needsSignIn } from "./client.ts";
import { ContestList } from "./contest/contest-list.tsx";
import { ContestPage } from "./contest/contest-page.tsx";
import { NewContestPage } from "./settings/settings-page.tsx";

function Page({ route: { path, query }, user }: { route: Route; user: User | null }): ReactNode {
  const [page, slug, tab = "", ...rest] = path;
  if (page === "contests") return slug ? <ContestPage {...{ slug, tab, rest, query }} /> : <ContestList user={user} />;
  if (page === "set-up") return <SetUpPage token={query.get("token") ?? ""} />;
  if (page === "join") return <JoinPage code={query.get("code") ?? ""} />;
  if (!user) return <SignIn />;
  if (page === "account") return <PasswordPage user={user} next={query.get("next")} />;
  if (page === "sign-in") return <ReturnTo next={query.get("next") ?? "contests"} />;
  return page === "new-contest" && user.is_organiser ? <NewContestPage /> : <ContestList user={user} />;
}

function AwayNotice(): ReactNode {
  const { t } = useTranslation();
  useStore(isServerAway);
  return <output className="site-toast">{isServerAway.isSet && t("ui.site.serverAway")}</output>;
}

function Site(): ReactNode {
  const route = useRoute();
  const user = useUser();
  useStore(needsSignIn);
  // The next page may be open to visitors.
  useLayoutEffect(() => needsSignIn.set(false), [route]);
  if (user === undefined) return <Loading />;
  return (
    <>
      <AccountBar user={user} />
      {needsSignIn.isSet && <SignIn />}
      {/* The page keeps what was typed into it, unless someone else signs in. */}
      <Activity key={user?.id} mode={needsSignIn.isSet ? "hidden" : "visible"}>
        <ErrorBoundary key={route.path.slice(0, 2).join("/")}>
          <Page route={route} user={user} />
        </ErrorBoundary>
      </Activity>
    </>
  );
}

export function SitePage(): ReactNode {
  return (
    <QueryClientProvider client={answers}>
      <div className="page site">
        <Site />
        <AwayNotice />
      </div>
    </QueryClientProvider>
  );
}
