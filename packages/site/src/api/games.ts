import { z } from "zod";
import { type Endpoint, FILE } from "./endpoint.ts";

const game = z.object({
  id: z.string(),
  bots: z.array(z.string()).describe("The built-in bots, weakest first"),
  languages: z.array(z.string()).describe("Those that have a starter"),
  time_limit_ms: z.number(),
  flags: z.array(z.object({ name: z.string(), value: z.string(), description: z.string() })),
  config: z.array(z.object({ key: z.string(), description: z.string(), default: z.unknown().optional() })),
});
export type GameFacts = z.infer<typeof game>;

export const GAME_ENDPOINTS = {
  listGames: {
    method: "GET",
    path: "/games",
    summary: "The games that this site can hold a contest in",
    access: "anyone",
    response: z.object({ games: z.array(game) }),
  },
  getStarter: {
    method: "GET",
    path: "/games/:game/starters/:language",
    summary: "The source of a starter bot, which also plays as a file on its own",
    access: "anyone",
    response: z.object({ file_name: z.string(), code: z.string() }),
  },
  downloadStarter: {
    method: "GET",
    path: "/games/:game/starters/:language/zip",
    summary: "A starter bot with its types and headers, as a zip",
    access: "anyone",
    response: FILE,
  },
} as const satisfies Record<string, Endpoint>;
