import { QueryClientProvider } from "@tanstack/react-query";
import { Activity, type ReactNode, useLayoutEffect, useState } from "react";
import { ErrorBoundary, Loading } from "../notice.tsx";
import { type Route, useRoute } from "../route.ts";
import { useStore } from "../store.ts";
import { useUser } from "./account/session.ts";
import { SignIn } from "./account/sign-in.tsx";
import { answers, signInDemand } from "./client.ts";
import { ContestPage } from "./contest/contest-page.tsx";

function Page({ route: { path, query } }: { route: Route }): ReactNode {
  const [page, slug, tab = "", ...rest] = path;
  return page === "contests" && slug ? <ContestPage key={slug} {...{ slug, tab, rest, query }} /> : <SignIn />;
}

function Site(): ReactNode {
  const route = useRoute();
  const user = useUser();
  const [lastId, setLastId] = useState(user?.id);
  if (user && user.id !== lastId) setLastId(user.id);
  useStore(signInDemand);
  useLayoutEffect(() => signInDemand.set(false), [route]);
  if (user === undefined) return <Loading />;
  return (
    <div className="page site">
      {signInDemand.isMade && <SignIn endedId={lastId} />}
      {/* The page keeps what was typed into it, unless someone else signs in. */}
      <Activity key={lastId} mode={signInDemand.isMade ? "hidden" : "visible"}>
        <ErrorBoundary key={route.path.slice(0, 2).join("/")}>
          <Page route={route} />
        </ErrorBoundary>
      </Activity>
    </div>
  );
}

export function SitePage(): ReactNode {
  return (
    <QueryClientProvider client={answers}>
      <Site />
    </QueryClientProvider>
  );
}
