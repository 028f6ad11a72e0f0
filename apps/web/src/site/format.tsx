// Times and sizes, in the reader's language and time zone.
import type { ReactNode } from "react";
import { language } from "../i18n/language.ts";

const SHORT = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
const FULL = { ...SHORT, year: "numeric", weekday: "short", timeZoneName: "short" } as const;

export const shortTime = (time: string): string => new Date(time).toLocaleString(language.tag, SHORT);
/** With the zone, for a date that must not be misread. */
export const fullTime = (time: string): string => new Date(time).toLocaleString(language.tag, FULL);

export function Time({ time }: { time: string }): ReactNode {
  return <time dateTime={time}>{shortTime(time)}</time>;
}

const inUnit = (unit: string, count: number, unitDisplay: "long" | "short" = "long"): string =>
  count.toLocaleString(language.tag, { style: "unit", unit, unitDisplay, maximumFractionDigits: 1 });

/** Its two largest units. It is rounded down, so that nobody counts on time that they do not have. */
export function timeBetween(from: string, to: string): string {
  const seconds = Math.max(0, Math.floor((Date.parse(to) - Date.parse(from)) / 1000));
  const [minutes, hours, days] = [60, 3600, 86_400].map((length) => Math.floor(seconds / length));
  if (days > 0) return `${inUnit("day", days)} ${inUnit("hour", hours % 24)}`;
  if (hours > 0) return `${inUnit("hour", hours)} ${inUnit("minute", minutes % 60)}`;
  return minutes > 0 ? inUnit("minute", minutes) : inUnit("second", seconds);
}

export function formatBytes(bytes: number): string {
  const units = ["kilobyte", "megabyte", "gigabyte"];
  const power = Math.max(1, units.findLastIndex((_, index) => bytes >= 1024 ** (index + 1)) + 1);
  return inUnit(units[power - 1], bytes && Math.max(0.1, bytes / 1024 ** power), "short");
}

/** For an input of the type `datetime-local`. */
export function toLocalInput(time: string | null): string {
  if (time === null) return "";
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** An input that still shows `before` keeps its seconds. */
export function fromLocalInput(text: string, before: string | null): string | null {
  if (text === toLocalInput(before)) return before;
  return text === "" ? null : new Date(text).toISOString();
}

export const timeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;
