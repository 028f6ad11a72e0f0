import type { CodeOf } from "@agon/core/input";
import type { Phrase } from "@agon/core/view";
import type en from "../locales/en.json";
import type site from "../site/locales/en.json";

export type Code = CodeOf<typeof en & typeof site>;
export type Values = Readonly<Record<string, Wording | number>>;

/** One of the page's messages, to be shown later in the language that is then chosen. */
export interface PageText {
  readonly code: Code;
  readonly values?: Values;
}

/** What the page can show: its own message, a game's phrase, or text such as a name, which is the same in every language. */
export type Wording = PageText | Phrase | string;

export const message = (code: Code, values?: Values): PageText => ({ code, values });
