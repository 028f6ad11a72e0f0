import { type Contest, pathOf } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { isOrganiser } from "../contest/tab.ts";
import { Section } from "../parts.tsx";

export function Downloads({ contest }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  const { slug } = contest;
  return (
    <Section title={t("ui.site.downloads.title")}>
      <div className="buttons">
        <a className="button" href={pathOf("downloadSources", { slug })} download>
          {t("ui.site.downloads.active")}
        </a>
        <a className="button" href={pathOf("downloadSources", { slug, query: { all_versions: "true" } })} download>
          {t("ui.site.downloads.all")}
        </a>
        {isOrganiser(contest) && (
          <a className="button" href={pathOf("downloadBackup", {})} download>
            {t("ui.site.downloads.backup")}
          </a>
        )}
      </div>
      {isOrganiser(contest) && <small>{t("ui.site.downloads.backupHint")}</small>}
    </Section>
  );
}
