import { ApiError, type EndpointName, type Input, type Output, SiteClient } from "@agon/site/api";
import { QueryClient } from "@tanstack/react-query";
import { Store } from "../store.ts";

/** The page's own folder, as the site may live under a path. */
export const SITE_URL = new URL(".", location.href).href;

/** Whether the server has asked who is calling, and nobody has signed in since. */
class SignInDemand extends Store {
  isMade = false;

  set(isMade: boolean): void {
    if (isMade === this.isMade) return;
    this.isMade = isMade;
    this.changed();
  }
}

export const signInDemand = new SignInDemand();

const client = new SiteClient(SITE_URL);

export async function call<Name extends EndpointName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> {
  try {
    return await client.call(name, input, signal);
  } catch (error) {
    if (error instanceof ApiError && error.code === "access.signIn") signInDemand.set(true);
    throw error;
  }
}

/** Polling is its own retry. A classroom's network may have no internet, which a browser can report as offline. */
export const answers = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});
