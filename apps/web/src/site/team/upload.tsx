import type { Contest, Team } from "@agon/site/api";
import type { ReactNode } from "react";
import { FilePicker, useDroppedFiles } from "../../files.tsx";
import { useTranslation } from "../../i18n/language.ts";
import { Problem } from "../../notice.tsx";
import { useAction } from "../actions.tsx";
import { call } from "../client.ts";
import { isPast } from "../contest/status.tsx";
import { fullTime } from "../format.tsx";
import { Section } from "../parts.tsx";
import { type BotFiles, droppedFiles, pickedFiles, uploadOf } from "./bot-files.ts";

export function ClosedNotice({ contest, team }: { contest: Contest; team: Team }): ReactNode {
  const { t } = useTranslation();
  const { opens_at } = contest;
  if (team.can_upload) return null;
  return (
    <p className="site-notice">
      {opens_at !== null && !isPast(opens_at, contest)
        ? t("ui.site.upload.notOpen", { time: fullTime(opens_at) })
        : t("ui.site.upload.closed", { time: fullTime(team.deadline ?? contest.now) })}
    </p>
  );
}

/** It takes a drop anywhere on the page. */
export function Upload({ contest, team }: { contest: Contest; team: Team }): ReactNode {
  const { t } = useTranslation();
  const { slug, max_upload_mb: megabytes } = contest;
  const { start, isBusy, result, error } = useAction(async (files: BotFiles | Promise<BotFiles>) => {
    const body = await uploadOf(await files, megabytes);
    return call("upload", { slug, team: team.id, query: { name: body.name }, body });
  });
  const pick = (files: File[]): void => start(pickedFiles(files));
  useDroppedFiles((_, dropped) => start(droppedFiles(dropped)), { first: true });
  return (
    <Section title={t("ui.site.upload.title")}>
      <ClosedNotice {...{ contest, team }} />
      {team.can_upload && (
        <div className="site-empty" aria-busy={isBusy}>
          <p>{t("ui.site.upload.drop")}</p>
          <div className="buttons">
            <FilePicker className="primary" onFiles={pick}>
              {t("ui.site.upload.chooseFile")}
            </FilePicker>
            <FilePicker isFolder onFiles={pick}>
              {t("ui.site.upload.chooseFolder")}
            </FilePicker>
          </div>
          <small>{t("ui.site.upload.help", { megabytes })}</small>
        </div>
      )}
      <output>
        {isBusy && t("ui.site.upload.sending")}
        {result && t("ui.site.upload.received", { number: result.number, time: fullTime(result.received_at) })}
      </output>
      {error && <Problem message={error} />}
    </Section>
  );
}
