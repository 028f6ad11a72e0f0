import { type Contest, pathOf } from "@agon/site/api";
import { linkTo, type Route } from "../route.ts";
import { SITE_URL } from "./client.ts";

/** `rest` is a tab, and whatever follows it in the address. */
export const contestLink = ({ slug }: Pick<Contest, "slug">, ...rest: readonly (string | number)[]): string =>
  linkTo(["contests", slug, ...rest].filter((part) => part !== "").join("/"));

/** The same page with other values in its query. An empty value is left out. */
export function linkWith({ path, query }: Route, values: Readonly<Record<string, string>>): string {
  const entries = Object.entries({ ...Object.fromEntries(query), ...values });
  return linkTo(path.join("/"), Object.fromEntries(entries.filter(([, value]) => value !== "")));
}

export const teamLink = (contest: Pick<Contest, "slug" | "my_team">, team: number): string =>
  team === contest.my_team ? contestLink(contest, "team") : contestLink(contest, "teams", team);

export const joinAddress = (code: string): string => SITE_URL + linkTo("join", { code });

export const replayPath = ({ slug }: Pick<Contest, "slug">, match: number): string =>
  pathOf("getReplay", { slug, match });
