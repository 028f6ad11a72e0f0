import type { LADDER_ENDPOINTS } from "../api/ladder.ts";
import type { Handlers } from "../http/handler.ts";
import { shared } from "../http/shared-answers.ts";

export const LADDER_HANDLERS: Handlers<typeof LADDER_ENDPOINTS> = {
  getStandings: async ({ site, contest }) => shared(await site.ladders.standingsOf(contest)),
  getRatings: async ({ site, contest, team }) => ({ ratings: await site.ladders.ratingsOf(contest, team.id) }),
};
