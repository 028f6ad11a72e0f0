import { InputError } from "@agon/core";
import type { CodeOf, MessageValues } from "@agon/core/input";
import type en from "./locales/en.json";
import { english } from "./locales/english.ts";

/** A request that the site turns down, with the HTTP status for its answer. */
export class Refusal extends InputError {
  override name = "Refusal";

  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 410 | 413 | 429 | 503 | 507,
    readonly code: CodeOf<typeof en>,
    values?: MessageValues,
    /** In seconds. */
    readonly retryAfter?: number,
  ) {
    super(english(code, values));
  }
}

/** For an id in a path. What is no number is given an id that nothing has. */
export const idFrom = (text: string): number => (/^\d{1,15}$/.test(text) ? Number(text) : 0);
