import { z } from "zod";
import type { Endpoint } from "./endpoint.ts";
import { id, time } from "./values.ts";

const rating = {
  rating: z.number().describe("On the Elo scale"),
  error: z.number().describe("Half the width of the rating's 95% interval"),
};

const standing = z.object({
  bot: z.string().describe("The team's name"),
  rank: z.int(),
  ...rating,
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  role: z.string().optional().describe("Only where roles are rated apart, each with its own ranks"),
  team: id,
  version: z.int().describe("The number of the version that is rated"),
  is_reference: z.boolean(),
  is_placing: z.boolean().describe("Whether that version is still playing its first matches"),
});
export type LadderStanding = z.infer<typeof standing>;

const standings = z.object({
  game: z.string(),
  state: z
    .enum(["waiting", "playing", "resting", "frozen"])
    .describe("It waits while there are too few bots for a match"),
  matches: z.int().describe("The ladder's matches so far"),
  updated_at: time.nullable(),
  standings: z.array(standing).describe("Best first, one role after another"),
});
export type Standings = z.infer<typeof standings>;

const ratingPoint = z.object({ time, role: z.string().nullable(), version: z.int(), ...rating });
export type RatingPoint = z.infer<typeof ratingPoint>;

export const LADDER_ENDPOINTS = {
  getStandings: {
    method: "GET",
    path: "/contests/:slug/standings",
    summary: "The ladder",
    access: "viewer",
    response: standings,
  },
  getRatings: {
    method: "GET",
    path: "/contests/:slug/teams/:team/ratings",
    summary: "A team's rating over time, oldest first",
    access: "viewer",
    response: z.object({ ratings: z.array(ratingPoint) }),
  },
} as const satisfies Record<string, Endpoint>;
