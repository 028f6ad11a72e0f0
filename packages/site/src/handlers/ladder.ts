import type { LADDER_ENDPOINTS } from "../api/ladder.ts";
import type { Handlers } from "../http/handler.ts";

export const LADDER_HANDLERS: Handlers<typeof LADDER_ENDPOINTS> = {
  getStandings: ({ site, contest }) => site.ladders.standingsOf(contest),
  getRatings: async ({ site, contest, team }) => ({ ratings: await site.ladders.ratingsOf(contest, team.id) }),
};
