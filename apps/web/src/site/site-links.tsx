import { type ReactNode, useEffect } from "react";
import { useTranslation } from "../i18n/language.ts";
import { linkTo, useRoute } from "../route.ts";
import { readStored, writeStored } from "../storage.ts";
import { useSignInDetour } from "./account/sign-in-detour.ts";

const LAST_PAGE = "site.lastPage";

/** In the app's header. From the viewer and the app's other pages, it leads back to the contest that was left. */
export function SiteLinks(): ReactNode {
  const { t } = useTranslation();
  const { path, query } = useRoute();
  const isAmongContests = path[0] === "contests";
  const here = isAmongContests && path.length > 1 ? linkTo(path.join("/"), Object.fromEntries(query)) : "";
  useEffect(() => {
    if (isAmongContests) writeStored(LAST_PAGE, here, "tab");
  }, [isAmongContests, here]);
  const slug = /^api\/contests\/([\w-]+)\//.exec(query.get("src") ?? "")?.[1];
  useSignInDetour(slug);
  const back = !isAmongContests && (readStored(LAST_PAGE, "tab") || (slug && linkTo(`contests/${slug}`)));
  return (
    <a className="site-link" href={back || linkTo("contests")}>
      {t(back ? "ui.site.backToContest" : "ui.site.contests")}
    </a>
  );
}
