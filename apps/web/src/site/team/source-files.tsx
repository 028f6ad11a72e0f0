import { type ReactNode, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { formatBytes } from "../format.tsx";
import { Shown, useLive } from "../live.tsx";
import { Verbatim } from "../parts.tsx";
import type { VersionPlace } from "./version-check.tsx";

/** A version's files as text, one at a time. */
export function SourceFiles({ place }: { place: VersionPlace }): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<string>();
  return (
    <Shown live={useLive("getSource", place, false)}>
      {({ files }) => {
        const file = files.find(({ path }) => path === chosen) ?? files.at(0);
        if (!file) return <p className="muted">{t("ui.site.version.noSource")}</p>;
        return (
          <>
            <select
              aria-label={t("ui.site.version.file")}
              value={file.path}
              onChange={({ target }) => setChosen(target.value)}
            >
              {files.map(({ path, bytes }) => (
                <option key={path} value={path}>
                  {path} ({formatBytes(bytes)})
                </option>
              ))}
            </select>
            {file.text === null ? <p>{t("ui.site.version.notText")}</p> : <Verbatim>{file.text}</Verbatim>}
          </>
        );
      }}
    </Shown>
  );
}
