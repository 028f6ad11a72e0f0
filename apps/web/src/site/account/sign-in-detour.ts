// The viewer is not one of the site's pages, so a link to a contest's replay signs in by way of `#/sign-in?next=…`.
import { useEffect } from "react";
import { linkTo } from "../../route.ts";
import { call, isSignedOut } from "../client.ts";
import { setUser } from "./session.ts";

/** Goes to sign in, if the contest cannot be seen without it. */
export function useSignInDetour(slug: string | undefined): void {
  useEffect(() => {
    if (slug === undefined) return undefined;
    const asking = new AbortController();
    call("getContest", { slug }, asking.signal).catch((error: unknown) => {
      if (!isSignedOut(error)) return;
      setUser(null);
      location.replace(linkTo("sign-in", { next: location.hash.replace(/^#\//, "") }));
    });
    return () => asking.abort();
  }, [slug]);
}

export function ReturnTo({ next }: { next: string }): null {
  useEffect(() => location.replace(linkTo(next)), [next]);
  return null;
}
