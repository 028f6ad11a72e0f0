import { type Catalogs, languageOf } from "@agon/core/input";
import { Translator } from "@agon/core/translation";
import { describeResult, type Language, type ResultDescription, type ResultFacts, type View } from "@agon/core/view";
import { loadCatalogs } from "../locales/index.ts";
import { HUMAN } from "../play/match-request.ts";
import { readStored, writeStored } from "../storage.ts";
import { Store, useStore } from "../store.ts";
import { gameCatalogs } from "./game-catalogs.ts";
import type { Code, Values, Wording } from "./messages.ts";

/** In the order of a `Phrase`. */
export const LANGUAGES: readonly { tag: Language; name: string }[] = [
  { tag: "en", name: "English" },
  { tag: "zh-Hans", name: "简体中文" },
  { tag: "zh-Hant", name: "繁體中文" },
];

function firstLanguage(): Language {
  const chosen = LANGUAGES.find(({ tag }) => tag === readStored("language"));
  return chosen?.tag ?? languageOf(navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en");
}

/** Fetches the catalogs of a part of the app that is loaded on demand, by their namespaces. */
type LoadCatalogs = (tag: Language) => Promise<Readonly<Record<string, Catalogs>>>;

async function loadTranslator(tag: Language, loadMore?: LoadCatalogs): Promise<Translator> {
  // Replays and standings hold the arena's messages. In English they need no catalog.
  const ofArena = tag === "en" ? undefined : import("@agon/arena/locales");
  const [own, arena, more = {}] = await Promise.all([loadCatalogs(tag), ofArena, loadMore?.(tag)]);
  const translator = new Translator(tag);
  translator.add("web", own);
  if (arena) translator.add("arena", arena.catalogs);
  for (const [namespace, catalogs] of Object.entries(more)) translator.add(namespace, catalogs);
  return translator;
}

class LanguageChoice extends Store {
  /** It lacks the page's messages until `ready`, which the page waits for. */
  private translator = new Translator("en");
  private wanted: Language | undefined;
  private loadMore: LoadCatalogs | undefined;
  readonly ready = this.load(firstLanguage()).catch(() => this.load("en"));

  get tag(): Language {
    return this.translator.language;
  }

  /** The page changes once the language has been fetched. */
  async choose(tag: Language): Promise<void> {
    writeStored("language", tag);
    await this.load(tag);
  }

  async extend(loadMore: LoadCatalogs): Promise<void> {
    this.loadMore = loadMore;
    await this.load(this.wanted ?? this.tag);
  }

  /** One of the page's own messages. */
  readonly t = (code: Code, values: Values = {}): string => {
    const shown = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "number" ? value : this.say(value),
    ]);
    const namespace = code.startsWith("ui.site.") ? "web-site" : "web";
    return this.translator.format({ namespace, code, values: Object.fromEntries(shown) });
  };

  readonly say = (wording: Wording): string => {
    if (typeof wording === "string") return wording;
    if ("code" in wording) return this.t(wording.code, wording.values);
    return wording[LANGUAGES.findIndex(({ tag }) => tag === this.tag)];
  };

  /** An error, a fault, a refusal or a warning, which comes in English. */
  readonly translate = (text: string): string => {
    for (const [id, own] of gameCatalogs) if (own) this.translator.add(id, own);
    return this.translator.translate(text);
  };

  /** A bot's name is its author's text, but a person's seat is named by the page. */
  readonly nameOf = (bot: string): string => (bot === HUMAN ? this.t("ui.term.human") : bot);

  readonly describe = (facts: ResultFacts, view?: View): ResultDescription =>
    describeResult({ ...facts, bots: facts.bots.map(this.nameOf) }, view ?? {}, this.translator);

  private async load(tag: Language): Promise<void> {
    this.wanted = tag;
    const translator = await loadTranslator(tag, this.loadMore);
    if (this.wanted !== tag) return;
    this.translator = translator;
    this.changed();
  }
}

export const language = new LanguageChoice();

export function useTranslation(): Pick<LanguageChoice, "t" | "say" | "translate" | "nameOf" | "describe"> {
  useStore(language);
  return language;
}
