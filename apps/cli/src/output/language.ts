import { type CodeOf, languageOf, type MessageValues } from "@agon/core/input";
import type { Translator } from "@agon/core/translation";
import { describeResult, type ResultDescription, type ResultFacts, type View } from "@agon/core/view";
import { HOSTS } from "../games.ts";
import type en from "../locales/en.json";
import { english } from "../locales/english.ts";

const { AGON_LANG, LC_ALL, LC_MESSAGES, LANG } = process.env;
export const language = languageOf(AGON_LANG || LC_ALL || LC_MESSAGES || LANG || "en");

async function loadTranslator(): Promise<Translator> {
  const [{ Translator }, own, arena] = await Promise.all([
    import("@agon/core/translation"),
    import("../locales/index.ts"),
    import("@agon/arena/locales"),
  ]);
  const translator = new Translator(language);
  translator.add("cli", own.catalogs);
  translator.add("arena", arena.catalogs);
  for (const { game, view } of HOSTS) if (view.catalogs) translator.add(game.id, view.catalogs);
  return translator;
}

/** In English the command starts without i18next and the other languages. */
const translator = language === "en" ? undefined : await loadTranslator();

/** For the commands of the contest site, so that the others load nothing of it. */
export async function loadSiteMessages(): Promise<void> {
  translator?.add("site", (await import("@agon/site/locales")).catalogs);
}

/** One of the command's own messages, in the user's language. */
export function t(code: CodeOf<typeof en>, values: MessageValues = {}): string {
  return translator?.format({ namespace: "cli", code, values }) ?? english(code, values);
}

/** An error, a fault, a refusal or a warning, which comes in English. */
export const translate = (text: string): string => translator?.translate(text) ?? text;

export const describe = (facts: ResultFacts, view: Partial<View>): ResultDescription =>
  describeResult(facts, view, translator);

/** A game's role. In English the command shows the name that the JSON has. */
export function term(name: string, { terms }: Partial<Pick<View, "terms">>): string {
  if (language === "en" || !terms || !Object.hasOwn(terms, name)) return name;
  const [, simplified, traditional] = terms[name];
  return language === "zh-Hans" ? simplified : traditional;
}

type Column<Code> = Code extends `ui.column.${infer Name}` ? Name : never;

export const headings = (...columns: Column<keyof typeof en>[]): string[] =>
  columns.map((name) => t(`ui.column.${name}`));
