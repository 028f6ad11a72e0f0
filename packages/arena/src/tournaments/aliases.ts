import { randomInt } from "node:crypto";
import type { AdmittedBots } from "./plan.ts";
import { seededFromBots } from "./seeding.ts";

/** Without the characters that are easily misread, and without vowels, which would spell words. */
const ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ";
const LENGTH = 4;

/** It is drawn at random, because a hash of a student's id could be found by trying the class's ids. */
export function newAlias(taken: readonly string[]): string {
  const alias = `Bot-${Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("")}`;
  return taken.includes(alias) ? newAlias(taken) : alias;
}

/** Gives an alias to each entry of a student who has no team. An entry keeps the one that it has had, also in finals. */
export function withAliases(admitted: AdmittedBots, earlier?: AdmittedBots, seededFrom?: string): AdmittedBots {
  const known = earlier ?? seededFromBots(seededFrom);
  const aliases = new Map(Object.entries(known?.aliases ?? {}));
  for (const { entry, team } of admitted.course?.students ?? [])
    if (entry !== undefined && !team && !aliases.has(entry)) aliases.set(entry, newAlias([...aliases.values()]));
  return aliases.size > 0 ? { ...admitted, aliases: Object.fromEntries(aliases) } : admitted;
}
