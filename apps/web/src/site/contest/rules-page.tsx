// The game's page of the manual, which is bundled when the app is built.
import { type ReactNode, useCallback } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { language, useTranslation } from "../../i18n/language.ts";
import { useLoad } from "../../use-load.ts";
import { Shown } from "../live.tsx";
import { Empty } from "../parts.tsx";
import type { TabProps } from "./tab.ts";
import "./rules.css";

const DOCS = "../../../../../docs";
const PAGES = import.meta.glob<string>(["../../../../../docs/games/*.md", "../../../../../docs/zh/games/*.md"], {
  query: "?raw",
  import: "default",
});

/** A line that is only a link leads to the page in the other language, for which the app has its menu. */
const LANGUAGE_LINK = /^\[[^\]]+\]\([^)]+\/games\/\w+\.md\)$/m;

const COMPONENTS: Components = {
  h1: "h2",
  h2: "h3",
  h3: "h4",
  // The rest of the manual is not on the site, and an anchor would be taken for a route.
  a: ({ href, children }) =>
    href?.startsWith("https://") ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  // biome-ignore-start lint/a11y/noNoninteractiveTabindex: they scroll, which the keyboard must be able to do
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
  // biome-ignore-end lint/a11y/noNoninteractiveTabindex: they scroll
  th: ({ children }) => (children ? <th>{children}</th> : <td />),
};

export function RulesPage({ contest }: TabProps): ReactNode {
  const { t } = useTranslation();
  const isEnglish = language.tag === "en";
  const path = `${DOCS}${isEnglish ? "" : "/zh"}/games/${contest.game}.md`;
  const page = useLoad(useCallback(async () => (await PAGES[path]?.())?.replace(LANGUAGE_LINK, "") ?? "", [path]));
  if (page.value === "") return <Empty>{t("ui.site.overview.noRules")}</Empty>;
  return (
    <Shown live={page}>
      {(text) => (
        <article className="rules" lang={isEnglish ? "en" : "zh-Hans"}>
          <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
            {text}
          </Markdown>
        </article>
      )}
    </Shown>
  );
}
