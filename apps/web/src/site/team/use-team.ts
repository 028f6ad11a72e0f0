import type { Contest, Team, Version } from "@agon/site/api";
import { FAST_POLL_MS, type Live, useLive } from "../live.tsx";

const SLOW_POLL_MS = 15_000;

/** The values in the path of a team's endpoints. */
export interface TeamPlace {
  readonly slug: string;
  readonly team: number;
}

export const isPending = ({ status }: Pick<Version, "status">): boolean => status === "queued" || status === "checking";

export function useTeam(place: TeamPlace | undefined, interval: number): Live<Team> {
  return useLive("getTeam", place, ({ versions }) => (versions.some(isPending) ? FAST_POLL_MS : interval));
}

/** For a page that only mentions the team, and so need not ask often. */
export const useOwnTeam = ({ slug, my_team: team }: Contest): Team | undefined =>
  useTeam(team === null ? undefined : { slug, team }, SLOW_POLL_MS).value;
