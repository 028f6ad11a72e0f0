import { parseJson, withErrorContext } from "@agon/core/input";
import type { GameFacts, Setup } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { decodeFile } from "../../decode.ts";
import { FilePicker, readFile } from "../../files.tsx";
import { language, useTranslation } from "../../i18n/language.ts";
import { Problem } from "../../notice.tsx";
import { type Fields, useAction } from "../actions.tsx";
import { Field, TextArea } from "../fields.tsx";
import { formatConfigs, parseConfigs } from "./config-text.ts";

/** The most that the site takes in one request. */
const MAX_FILE_BYTES = 8 * 2 ** 20;

/** Such a flag names a file, whose content the config holds under the flag's name. */
const namesFile = (facts: GameFacts, flag: string): boolean => facts.config.some(({ key }) => key === flag);

export function setupIn(fields: Fields, facts: GameFacts, before: Setup): Setup {
  const flags = facts.flags.flatMap(({ name }) => {
    const [typed, had] = [fields[`flag.${name}`], before.flags[name] ?? []];
    const values = typed === undefined || typed === had.join(",") ? had : [typed.trim()].filter(Boolean);
    return values.length > 0 ? [[name, values] as const] : [];
  });
  return {
    seats: Number(fields.seats),
    configs: parseConfigs(fields.configs, language.t("ui.site.settings.config")),
    time_limit_ms: fields.time_limit_ms === "" ? null : Number(fields.time_limit_ms),
    flags: Object.fromEntries(flags),
  };
}

/** Without `key`, the file is a whole config. Each of several files makes a config of its own. */
async function withFiles(text: string, files: readonly File[], key?: string): Promise<string> {
  const [base] = key === undefined ? [] : parseConfigs(text, language.t("ui.site.settings.config"));
  const configs = files.map(async (file) => {
    const content = await decodeFile(await readFile(file, MAX_FILE_BYTES));
    if (key === undefined) return parseConfigs(content, file.name);
    const isXml = content.trimStart().startsWith("<");
    return [{ ...base, [key]: isXml ? content : withErrorContext(file.name, () => parseJson(content)) }];
  });
  return formatConfigs((await Promise.all(configs)).flat());
}

function ConfigKeys({ facts }: { facts: GameFacts }): ReactNode {
  const { t } = useTranslation();
  return (
    <details>
      <summary>{t("ui.site.settings.keys")}</summary>
      <dl className="config-keys" lang="en">
        {facts.config.map(({ key, description, default: value }) => (
          <div key={key}>
            <dt>
              <code>{key}</code>
            </dt>
            <dd>
              {description} {value !== undefined && value !== null && <code>= {JSON.stringify(value)}</code>}
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function SetupFields({ facts, setup, onLoad }: { facts: GameFacts; setup: Setup; onLoad(): void }): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState(() => formatConfigs(setup.configs));
  const { start, error } = useAction(async ({ files, key }: { files: File[]; key?: string }) => {
    setText(await withFiles(text, files, key));
    onLoad();
  });
  const fileKeys = facts.flags.map(({ name }) => name).filter((name) => namesFile(facts, name));
  return (
    <>
      <div className="site-fields">
        <Field
          label={t("ui.site.settings.seats")}
          name="seats"
          type="number"
          min={2}
          max={16}
          defaultValue={setup.seats}
          required
        />
        <Field
          label={t("ui.site.settings.timeLimit")}
          hint={t("ui.site.settings.timeLimitHint", { limit: facts.time_limit_ms })}
          name="time_limit_ms"
          type="number"
          min={1}
          defaultValue={setup.time_limit_ms ?? ""}
        />
        {facts.flags
          .filter(({ name }) => !fileKeys.includes(name))
          .map(({ name, description }) => (
            <Field
              key={name}
              label={`--${name}`}
              hint={<span lang="en">{description}</span>}
              name={`flag.${name}`}
              defaultValue={setup.flags[name]?.join(",")}
            />
          ))}
      </div>
      <TextArea
        label={t("ui.site.settings.config")}
        hint={t("ui.site.settings.configHint")}
        name="configs"
        className="config-text"
        rows={4}
        spellCheck={false}
        placeholder="{}"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="buttons">
        <FilePicker onFiles={(files) => start({ files })}>{t("ui.site.settings.loadConfig")}</FilePicker>
        {fileKeys.map((key) => (
          <FilePicker key={key} onFiles={(files) => start({ files, key })}>
            {t("ui.site.settings.loadFile", { key })}
          </FilePicker>
        ))}
        {error && <Problem message={error} />}
      </div>
      <ConfigKeys facts={facts} />
    </>
  );
}
