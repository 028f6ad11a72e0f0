// A contest's configs, as the text that the organiser edits.
import { InputError } from "@agon/core";
import { isRecord, parseJson, withErrorContext } from "@agon/core/input";
import type { Setup } from "@agon/site/api";
import { language } from "../../i18n/language.ts";

type Configs = Setup["configs"];

/** A line for each key. With a line for each number, a map would take thousands. */
function formatConfig(config: Configs[number]): string {
  const lines = Object.entries(config).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return lines.length === 0 ? "{}" : `{\n${lines.join(",\n")}\n}`;
}

/** Empty for the game's defaults. */
export function formatConfigs(configs: Configs): string {
  const texts = configs.map(formatConfig);
  return texts.length > 1 ? `[${texts.join(", ")}]` : texts[0].replace(/^\{\}$/, "");
}

/** `source` names the text in an error. */
export function parseConfigs(text: string, source: string): Configs {
  return withErrorContext(source, () => {
    const configs = [parseJson(text.trim() || "{}")].flat();
    if (configs.length > 0 && configs.every(isRecord)) return configs;
    throw new InputError(language.t("ui.site.settings.notAConfig"));
  });
}
