import { InputError } from "@agon/core";
import { english } from "../locales/english.ts";

/** With a slash at its end. It may have been copied from any of the site's pages. */
export function siteUrlFrom(typed: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new InputError(english("site.badUrl", { url: typed }));
  return new URL(url.pathname.replace(/(\/index\.html|\/*)$/, "/"), url.origin);
}

export const contestUrl = (site: URL | string, slug: string): string => `${site}#/contests/${slug}`;
