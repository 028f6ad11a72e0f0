import type { User } from "@agon/site/api";
import { queryOptions, useQuery } from "@tanstack/react-query";
import { answers, call, needsSignIn } from "../client.ts";
import { POLL_MS } from "../live.tsx";

const SESSION_POLL_MS = 30_000;
const KEY = ["user"];

const knownUser = (): User | null | undefined => answers.getQueryData(KEY);

/** Call it when the cookie has changed. What was fetched for one person is never shown to the next. */
export function setUser(user: User | null): void {
  const before = knownUser();
  answers.setQueryData(KEY, user);
  if (before !== undefined && before?.id !== user?.id)
    void answers.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== KEY[0] });
  needsSignIn.set(false);
}

/** Someone whose session has ended stays the page's user, and is asked to sign in again. */
async function fetchUser(): Promise<User | null> {
  const { user } = await call("getSession", {});
  if (user) setUser(user);
  else if (knownUser()) needsSignIn.set(true);
  return knownUser() ?? null;
}

const userQuery = queryOptions({
  queryKey: KEY,
  queryFn: fetchUser,
  refetchInterval: ({ state }) => (state.error ? POLL_MS : SESSION_POLL_MS),
});

/** Null for a visitor, and undefined until the server has said. */
export const useUser = (): User | null | undefined => useQuery(userQuery).data;

/** Throws if the page's user is not signed in any more. */
export async function requireSession(): Promise<void> {
  if (!knownUser()) return;
  await answers.fetchQuery(userQuery);
  if (needsSignIn.isSet) throw new Error("the session has ended");
}
