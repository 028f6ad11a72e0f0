import { type Contest, pathOf } from "@agon/site/api";
import { linkTo } from "../route.ts";

/** `rest` is a tab, and whatever follows it in the address. */
export const contestLink = ({ slug }: Pick<Contest, "slug">, ...rest: readonly (string | number)[]): string =>
  linkTo(["contests", slug, ...rest].join("/"));

export const replayPath = ({ slug }: Pick<Contest, "slug">, match: number): string =>
  pathOf("getReplay", { slug, match });
