// The options that only some formats take.
import { InputError } from "@agon/core";
import { english } from "../../locales/english.ts";
import type { MatchSettings } from "../../matches/settings.ts";
import { type FormatName, TRAITS } from "./traits.ts";

/** A bot's place in the standings by which a bracket is seeded. */
export interface Placing {
  readonly bot: string;
  readonly rank: number;
  readonly rating: number;
  /** Of its files, if the folder has a copy of them. */
  readonly hash?: string;
}

export interface FormatRequest {
  /** Of a cup. */
  readonly groups?: number;
  /** How many bots advance from each group. */
  readonly advance?: number;
  /** The folder of a finished tournament, whose standings seed a knockout or a cup. */
  readonly seededFrom?: string;
  /** Standings from elsewhere, in place of `seededFrom`. Best first. */
  readonly placings?: readonly Placing[];
  /** Lets in only this many of that tournament's best. */
  readonly top?: number;
  /** The pairings for each bot in a sample. */
  readonly sampleSize?: number;
  /** Whether one bot plays all the seats of a team. */
  readonly wholeTeams?: boolean;
}

export interface Seeding {
  /** Best first. */
  readonly bots: readonly string[];
  readonly top?: number;
  /** Bots that would have had a place, and were not entered. */
  readonly absent?: readonly string[];
  /** Bots that were entered, and that the other tournament has disqualified. */
  readonly disqualified?: readonly string[];
  /** The bots of one rank, where `top` lets in only some of them. */
  readonly tie?: {
    readonly kept: readonly string[];
    readonly cut: readonly string[];
    readonly by: "rating" | "random";
  };
  /** The files with which each bot that has a place earned it. */
  readonly bundles?: readonly { readonly bot: string; readonly hash: string }[];
}

/** As a plan stores them. */
export interface FormatSettings extends Pick<FormatRequest, "groups" | "advance"> {
  readonly seeding?: Seeding;
  readonly sample_size?: number;
  /** Where one bot plays a whole team: for each seat, the number of its team, counted from 0. */
  readonly whole_teams?: readonly number[];
}

/** Each option, the trait that a format needs for it, and the format that it stands for if none is named. */
const OPTIONS = [
  ["groups", "--groups", "hasGroups", "cup"],
  ["advance", "--advance", "hasGroups", "cup"],
  ["seededFrom", "--seeded-from", "hasBracket", "knockout"],
  ["top", "--top", "hasBracket", "knockout"],
  ["sampleSize", "--sample-size", "isSample", "sample"],
] as const;

export const impliedFormat = (request: FormatRequest): FormatName | undefined =>
  OPTIONS.find(([key]) => request[key] !== undefined)?.[3];

/** Refuses an option that the format does not take. */
export function formatSettings(
  request: FormatRequest & { readonly conditions: MatchSettings },
  format: FormatName,
  earlier: FormatSettings = {},
): FormatSettings {
  for (const [key, flag, trait, owner] of OPTIONS) {
    const value = request[key];
    if (value !== undefined && !TRAITS[format][trait])
      throw new InputError(english("format.otherOption", { flag, owner, format }));
    if (typeof value === "number" && !(Number.isSafeInteger(value) && value > 0))
      throw new InputError(english("format.notCount", { flag }));
  }
  if (TRAITS[format].isSample && request.conditions.seats <= 2) throw new InputError(english("sample.needsSeats"));
  const { groups = earlier.groups, advance = earlier.advance, sampleSize = earlier.sample_size } = request;
  return { ...(groups && { groups }), ...(advance && { advance }), ...(sampleSize && { sample_size: sampleSize }) };
}

/** Those that cannot change once a match has been played, by their flags. */
export const fixedSettings = ({ groups, advance, seeding, whole_teams }: FormatSettings): [string, unknown][] => [
  ["--groups", groups],
  ["--advance", advance],
  ["--seeded-from", seeding && true],
  ["--top", seeding?.top],
  ["--whole-teams", whole_teams && true],
];
