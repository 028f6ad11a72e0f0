import { z } from "zod";
import type { Endpoint } from "./endpoint.ts";

/** Where the WebSocket of a match by hand is, relative to the site's address. */
export const socketPathOf = (match: string): string => `api/by-hand/${match}`;

export const BY_HAND_ENDPOINTS = {
  playByHand: {
    method: "POST",
    path: "/contests/:slug/teams/:team/versions/:number/by-hand",
    summary:
      "Begin a match of the caller against this version, which takes the other seats. It ends their earlier one, " +
      "and is played through a WebSocket at /api/by-hand/MATCH",
    access: "team",
    body: z.strictObject({ seat: z.int().nonnegative().describe("The caller's") }),
    response: z.object({ match: z.string() }),
  },
} as const satisfies Record<string, Endpoint>;
