import { BYTE_ORDER_MARK, formatCsv } from "@agon/arena/portable";
import type { RosterAccount } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { download, FilePicker, useDroppedFiles } from "../../files.tsx";
import { useTranslation } from "../../i18n/language.ts";
import { message } from "../../i18n/messages.ts";
import { Problem } from "../../notice.tsx";
import { mayDiscardWork, useUnsavedWork } from "../../unsaved-work.ts";
import { useAction } from "../actions.tsx";
import { call } from "../client.ts";
import { Field } from "../fields.tsx";
import { Section } from "../parts.tsx";

const UNSAVED = message("ui.site.roster.discard");
const COLUMNS = ["id", "name", "team", "password"] as const;
const HEADINGS = [
  "ui.site.account.id",
  "ui.site.account.name",
  "ui.site.team.team",
  "ui.site.account.password",
] as const;

function FirstPasswords({ slug, accounts }: { slug: string; accounts: readonly RosterAccount[] }): ReactNode {
  const { t } = useTranslation();
  const [isSaved, setSaved] = useState(false);
  useUnsavedWork(isSaved ? undefined : UNSAVED);
  const rows = accounts.map((account) => COLUMNS.map((column) => account[column] ?? ""));
  function save(): void {
    download(new File([BYTE_ORDER_MARK, formatCsv([COLUMNS, ...rows])], `${slug}-passwords.csv`, { type: "text/csv" }));
    setSaved(true);
  }
  return (
    <>
      <div className={isSaved ? "site-notice" : "site-notice is-warning"}>
        <p>{t("ui.site.roster.shownOnce")}</p>
        <button type="button" className="primary" onClick={save}>
          {t("ui.site.roster.download")}
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do */}
      <div className="scroller passwords" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {HEADINGS.map((heading) => (
                <th key={heading} className="text">
                  {t(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells) => (
              <tr key={cells[0]}>
                {cells.map((cell, column) => (
                  <td key={column} className="text">
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function RosterImport({ slug }: { slug: string }): ReactNode {
  const { t, translate } = useTranslation();
  const [renews, setRenews] = useState(false);
  const { start, isBusy, result, error } = useAction(([body]: readonly File[]) =>
    call("importRoster", { slug, query: { name: body.name, new_passwords: String(renews) }, body }),
  );
  // The passwords are in the answer that is on its way.
  useUnsavedWork(isBusy ? UNSAVED : undefined);
  useDroppedFiles(start, { first: true });
  const accounts = result?.accounts.filter(({ password }) => password !== null) ?? [];
  const picker = (
    <FilePicker className={result ? undefined : "primary"} onFiles={(files) => mayDiscardWork() && start(files)}>
      {t("ui.site.roster.import")}
    </FilePicker>
  );
  return (
    <Section title={t("ui.site.roster.title")} aside={picker}>
      <p className="muted">{t("ui.site.roster.help")}</p>
      <Field
        label={t("ui.site.roster.renew")}
        type="checkbox"
        checked={renews}
        onChange={({ target }) => setRenews(target.checked)}
      />
      <output>
        {isBusy && t("ui.site.roster.importing")}
        {result && t("ui.site.roster.imported", { students: result.accounts.length, passwords: accounts.length })}
      </output>
      {error && <Problem message={error} />}
      {result?.warnings.map((warning, index) => (
        <p key={index} className="warning">
          {translate(warning)}
        </p>
      ))}
      {accounts.length > 0 && <FirstPasswords {...{ slug, accounts }} />}
    </Section>
  );
}
