import type { User } from "@agon/site/api";
import { answers, signInDemand } from "../client.ts";
import { useLive } from "../live.tsx";

const SESSION_POLL_MS = 30_000;

/** Null for a visitor, and undefined until the server has said. */
export const useUser = (): User | null | undefined => useLive("getSession", {}, SESSION_POLL_MS).value?.user;

let lastId: string | undefined;

answers.getQueryCache().subscribe(({ query }) => {
  if (query.queryKey[0] === "getSession") lastId = query.state.data?.user?.id ?? lastId;
});

/** Call it when the cookie has changed. What was fetched for one person is never shown to the next. */
export function setUser(user: User | null): void {
  if (user?.id !== lastId) void answers.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== "getSession" });
  lastId = undefined;
  answers.setQueryData(["getSession", {}], { user });
  signInDemand.set(false);
}
