import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { InputError, messageOf } from "./error.ts";

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte-order mark, UTF-16 shows in the zero half of the ASCII character that our formats begin with.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

/** Decodes a file as people save it: UTF-8 or UTF-16, with or without a byte-order mark, or Chinese Windows' GBK. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  // Streaming leaves out a character that the end of the file cuts in two, and does not fail on it.
  for (const attempt of encoding === "utf-8" ? [encoding, "gb18030"] : []) {
    try {
      return new TextDecoder(attempt, { fatal: true }).decode(bytes, { stream: true });
    } catch {
      // It is not in this encoding.
    }
  }
  return new TextDecoder(encoding).decode(bytes);
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Engines word syntax errors differently and often give no place, so a second parser finds it. */
function locateSyntaxError(text: string): string | undefined {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // Nesting too deep for this parser; it may have found an error before that.
  }
  if (errors.length === 0) return undefined;
  const lines = text.slice(0, errors[0].offset).split(/\r\n|\r|\n/);
  const what = printParseErrorCode(errors[0].error).replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${what.toLowerCase()}`;
}

/** The second parser is slow, and people do not type files this long. */
const MAX_LOCATED_LENGTH = 2_000_000;

/** `JSON.parse`, past a byte-order mark, with the line and column of a syntax error. */
export function parseJson(text: string): unknown {
  const json = text.replace(/^\uFEFF/, "");
  try {
    return JSON.parse(json);
  } catch (error) {
    if (json.trim() === "") throw new InputError("it is empty, where JSON was expected");
    const place = json.length <= MAX_LOCATED_LENGTH ? locateSyntaxError(json) : undefined;
    throw new InputError(place ? `not valid JSON at ${place}` : `not valid JSON: ${messageOf(error)}`);
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
