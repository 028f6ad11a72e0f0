// Answers of the server that keep themselves up to date.
import { ApiError, type EndpointName, type Input, type Output } from "@agon/site/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Loading, Problem } from "../notice.tsx";
import { call } from "./client.ts";

export const POLL_MS = 3000;
/** While the user waits for a check or a match of their own. */
export const FAST_POLL_MS = 700;

export interface Live<T> {
  /** The last good answer, also while the server is away. */
  readonly value?: T;
  readonly error?: string;
  /** Whether the error is the server's answer, and not the lack of one. */
  readonly isRefused?: boolean;
}

/** In milliseconds, or false for an answer that is fetched only when it is shown and after an action. */
type Interval = number | false;

/** Whether the server has turned the request down, so that asking again would change nothing. */
const isRefusal = (error: unknown): boolean =>
  error instanceof ApiError && !error.code.startsWith("client.") && [400, 403, 404].includes(error.status);

interface LiveOptions<T> {
  /** Whether the answer to the last input stays until the next has come, as when a list is paged. */
  readonly keepsPrevious?: boolean;
  /** An answer for which this throws counts as that error. */
  check?(value: T): Promise<void>;
}

/** Asks again at each interval, but not in a hidden tab. Without an input it asks nothing. */
export function useLive<Name extends EndpointName>(
  name: Name,
  input: Input<Name> | undefined,
  interval: Interval | ((value: Output<Name>) => Interval) = POLL_MS,
  { keepsPrevious, check }: LiveOptions<Output<Name>> = {},
): Live<Output<Name>> {
  const { data, error } = useQuery<Output<Name>>({
    queryKey: [name, input],
    queryFn: async ({ signal }) => {
      const value = await call(name, input as Input<Name>, signal);
      await check?.(value);
      return value;
    },
    ...(keepsPrevious && { placeholderData: keepPreviousData }),
    enabled: input !== undefined,
    refetchInterval: ({ state }) => {
      if (state.error) return !isRefusal(state.error) && POLL_MS;
      if (typeof interval !== "function") return interval;
      return state.data === undefined ? POLL_MS : interval(state.data);
    },
  });
  const isRefused = isRefusal(error);
  return { value: isRefused ? undefined : data, error: error?.message, isRefused };
}

/** Shows an answer, or else that it is on its way, or why there is none. */
export function Shown<T>({ live, children }: { live: Live<T>; children(value: T): ReactNode }): ReactNode {
  if (live.value !== undefined) return children(live.value);
  return live.error === undefined ? <Loading /> : <Problem message={live.error} />;
}
