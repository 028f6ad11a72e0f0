// What concerns only callers that are browsers.
import type { Http } from "./context.ts";

/** A browser names the page that makes it change something. A program sends neither header, and has no cookie to misuse. */
export function isFromOurPage(header: (name: string) => string | undefined, url?: URL): boolean {
  const origin = header("origin");
  if (origin === undefined) return !/^(cross|same)-site$/.test(header("sec-fetch-site") ?? "");
  return origin === url?.origin || (URL.canParse(origin) && new URL(origin).host === header("host"));
}

export function setCookies(http: Http, cookies: readonly string[]): void {
  for (const cookie of cookies) http.header("Set-Cookie", cookie, { append: true });
}
