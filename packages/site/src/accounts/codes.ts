// What the site makes up for people to copy from paper or a slide.
import { randomInt } from "node:crypto";

/** Without the characters that are easily misread. */
const ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";
const LETTERS = ALPHABET.replace(/\d/g, "");

const pick = (from: string): string => from[randomInt(from.length)];

/** Each group begins with a letter, so that no spreadsheet takes it for a number or a date. */
const group = (): string => pick(LETTERS) + Array.from({ length: 3 }, () => pick(ALPHABET)).join("");

export const newPassword = (): string => [group(), group(), group()].join("-");
export const newJoinCode = (): string => [group(), group()].join("-");

/** The same for what people type for one id or code: in capitals, or in the wide characters of a Chinese keyboard. */
export const normalise = (typed: string): string => typed.normalize("NFKC").trim().toLowerCase();
