import type { Contest, GameFacts, Team } from "@agon/site/api";
import type { ReactNode } from "react";
import { language, useTranslation } from "../../i18n/language.ts";
import { call } from "../client.ts";
import { languageName } from "../game.ts";
import { isPending } from "../team/use-team.ts";
import { isEditable } from "./code-editor.tsx";
import type { Draft } from "./draft.ts";

/** A starter's language, or a version's number. */
export type Origin = string | number;

export async function codeFrom(
  contest: Contest,
  team: Team,
  origin: Origin,
): Promise<Pick<Draft, "file_name" | "code">> {
  const { slug, game } = contest;
  if (typeof origin === "string") return call("getStarter", { game, language: origin });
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

/** Buttons for the starters, and for the team's latest versions of one file. */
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
    </div>
  );
}
