import { InputError } from "@agon/core";
import { z } from "zod";
import { english } from "../locales/english.ts";
import { language } from "../output/language.ts";

const TIME = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ]+(\d\d?)(:\d\d)(:\d\d(?:\.\d+)?)? ?(Z|[+-]\d\d:?\d\d)?)?$/i;

/** In ISO 8601. Without a zone it is in this computer's, and a date alone stands for `timeOfDay` on that day. */
export function timeFrom(flag: string, text: string, timeOfDay: string): string {
  const [, year, month = "", day = "", hour, minute, second = ":00", zone = ""] =
    TIME.exec(text.normalize("NFKC").trim()) ?? [];
  const clock = hour === undefined ? timeOfDay : hour.padStart(2, "0") + minute + second;
  const local = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}T${clock}`;
  const time = new Date(local + zone.toUpperCase());
  // Date takes the 30th of February for a day in March.
  if (!z.iso.datetime({ local: true }).safeParse(local).success || Number.isNaN(time.getTime()))
    throw new InputError(english("site.badTime", { flag, text }));
  return time.toISOString();
}

export const showTime = (iso: string): string =>
  new Date(iso).toLocaleString(language === "en" ? "en-GB" : language, { dateStyle: "medium", timeStyle: "long" });

/** The site's messages have their times in UTC. */
export const withLocalTimes = (message: string): string => message.replace(/\d{4}-\d\d-\d\dT[\d:.]{12}Z/g, showTime);
