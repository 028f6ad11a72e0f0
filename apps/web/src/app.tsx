import type { Language } from "@agon/core/view";
import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { FilePicker, useDroppedFiles } from "./files.tsx";
import { HomePage } from "./home/home-page.tsx";
import { LANGUAGES, language, useTranslation } from "./i18n/language.ts";
import icon from "./icon.svg";
import { ErrorBoundary, Loading } from "./notice.tsx";
import { LivePage } from "./play/live-page.tsx";
import { PlayPage } from "./play/play-page.tsx";
import { IS_SITE, linkTo, type Route, START, useRoute } from "./route.ts";
import { useScrollRestoration } from "./scroll.ts";
import { watchFiles } from "./watch/opened-files.ts";
import { WatchPage } from "./watch/watch-page.tsx";

const StandingsPage = lazy(async () => ({ default: (await import("./standings/standings-page.tsx")).StandingsPage }));
const PresentPage = lazy(async () => ({ default: (await import("./present/present-page.tsx")).PresentPage }));
const EditorPage = lazy(async () => ({ default: (await import("./editor/editor-page.tsx")).EditorPage }));
const SitePage = lazy(async () => ({ default: (await loadSite()).SitePage }));
const ByHandPage = lazy(async () => ({ default: (await loadSite()).ByHandPage }));
const SiteLinks = lazy(async () => ({ default: (await loadSite()).SiteLinks }));

const isCommandMatch = START.startsWith(linkTo("live"));
const isSitePage = ({ path }: Route): boolean =>
  IS_SITE && /^(contests|new-contest|sign-in|set-up|join|account)$/.test(path[0]);

async function loadSite(): Promise<typeof import("./site/index.ts")> {
  const site = await import("./site/index.ts");
  await site.ready;
  return site;
}

function Page({ route: { path, query } }: { route: Route }): ReactNode {
  switch (path[0]) {
    case "watch":
      return <WatchPage query={query} />;
    case "present":
      return <PresentPage query={query} />;
    case "play":
      return <PlayPage gameId={path[1]} matchId={query.get("match")} />;
    case "live":
      return IS_SITE ? <ByHandPage query={query} /> : <LivePage />;
    case "standings":
      return <StandingsPage query={query} />;
    case "edit":
      return <EditorPage />;
    default:
      return <HomePage />;
  }
}

export function App(): ReactNode {
  const route = useRoute();
  const { t } = useTranslation();
  const { tag } = language;
  const shown = `${route.path.join("/")}?${route.query.get("src") ?? route.query.get("saved")}`;
  useDroppedFiles(watchFiles);
  useScrollRestoration(route);
  useEffect(() => {
    document.documentElement.lang = tag;
  }, [tag]);
  return (
    <>
      <header className="site-header">
        <a className="brand" aria-label="Agon" href={linkTo("")}>
          <img src={icon} alt="" /> <span>Agon</span>
        </a>
        <nav>
          {IS_SITE && (
            <Suspense>
              <SiteLinks />
            </Suspense>
          )}
          <FilePicker className="quiet" onFiles={watchFiles}>
            {t("ui.app.openReplay")}
          </FilePicker>
          <a href={linkTo("play")}>{t("ui.app.play")}</a>
          <a href={linkTo("edit")}>{t("ui.app.levelEditor")}</a>
          {isCommandMatch && route.path[0] !== "live" && (
            <a className="back-to-match" href={START}>
              {t("ui.app.backToMatch")}
            </a>
          )}
        </nav>
        <select
          aria-label={t("ui.app.language")}
          value={tag}
          onChange={({ target }) => language.choose(target.value as Language)}
        >
          {LANGUAGES.map((option) => (
            <option key={option.tag} value={option.tag} lang={option.tag}>
              {option.name}
            </option>
          ))}
        </select>
      </header>
      <main>
        <ErrorBoundary key={isSitePage(route) ? "site" : shown}>
          <Suspense fallback={<Loading />}>{isSitePage(route) ? <SitePage /> : <Page route={route} />}</Suspense>
        </ErrorBoundary>
      </main>
    </>
  );
}
