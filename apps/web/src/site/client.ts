import { ApiError, type EndpointName, type Input, type Output, SiteClient } from "@agon/site/api";
import { QueryClient } from "@tanstack/react-query";
import { Store } from "../store.ts";

/** The page's own folder, as the site may live under a path. */
export const SITE_URL = new URL(".", location.href).href;

class Flag extends Store {
  isSet = false;

  set(isSet: boolean): void {
    if (isSet === this.isSet) return;
    this.isSet = isSet;
    this.changed();
  }
}

/** While it is set, the sign-in form stands in place of the page. */
export const needsSignIn = new Flag();
/** Whether the latest request got no answer from the site. */
export const isServerAway = new Flag();

export const isSignedOut = (error: unknown): boolean => error instanceof ApiError && error.code === "access.signIn";

const client = new SiteClient(SITE_URL);

export async function call<Name extends EndpointName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> {
  try {
    const answer = await client.call(name, input, signal);
    isServerAway.set(false);
    return answer;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    isServerAway.set(error.code.startsWith("client."));
    if (isSignedOut(error)) needsSignIn.set(true);
    throw error;
  }
}

/** Polling is its own retry. A classroom's network may have no internet, which a browser can report as offline. */
export const answers = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" } },
});
