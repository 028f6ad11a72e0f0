import type { Contest, GameFacts, Team } from "@agon/site/api";
import type { ReactNode } from "react";
import { decodeFile } from "../../decode.ts";
import { FilePicker, readFile } from "../../files.tsx";
import { language, useTranslation } from "../../i18n/language.ts";
import { call } from "../client.ts";
import { languageName } from "../game.ts";
import { isPending } from "../team/use-team.ts";
import { isEditable } from "./code-editor.tsx";
import type { Draft } from "./draft.ts";

/** A starter's language, a version's number, or a file of the user's. */
export type Origin = string | number | File;

const MAX_FILE_BYTES = 2 ** 20;

export async function codeFrom(
  contest: Contest,
  team: Team,
  origin: Origin,
): Promise<Pick<Draft, "file_name" | "code">> {
  const { slug, game } = contest;
  if (typeof origin === "string") return call("getStarter", { game, language: origin });
  if (origin instanceof File) {
    if (!isEditable(origin.name)) throw new Error(language.t("ui.site.code.notEditable", { name: origin.name }));
    return { file_name: origin.name, code: await decodeFile(await readFile(origin, MAX_FILE_BYTES)) };
  }
  const { files } = await call("getSource", { slug, team: team.id, number: origin });
  const [file] = files;
  if (files.length !== 1 || file.text === null || !isEditable(file.path))
    throw new Error(language.t("ui.site.code.notOneFile", { number: origin }));
  return { file_name: file.path, code: file.text };
}

interface StartFromProps {
  readonly facts: GameFacts;
  readonly team: Team;
  onChoose(origin: Origin): void;
}

/** Buttons for the starters, the team's latest versions of one file, and a file of the user's. */
export function StartFrom({ facts, team, onChoose }: StartFromProps): ReactNode {
  const { t } = useTranslation();
  const versions = team.versions.filter((one) => !one.is_built_in && !isPending(one) && isEditable(one.file_name));
  return (
    <div className="buttons">
      {facts.languages.map((id) => (
        <button key={id} type="button" onClick={() => onChoose(id)}>
          {t("ui.site.code.starter", { language: languageName(id) })}
        </button>
      ))}
      {versions.map(({ number, file_name }) => (
        <button key={number} type="button" onClick={() => onChoose(number)}>
          v{number} {file_name}
        </button>
      ))}
      <FilePicker onFiles={([file]) => onChoose(file)}>{t("ui.site.code.ownFile")}</FilePicker>
    </div>
  );
}
