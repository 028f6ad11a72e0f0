import { z } from "zod";
import { type Endpoint, FILE } from "./endpoint.ts";
import { fileName, id, idInQuery, line, pageQuery, time } from "./values.ts";

export const MAX_CODE_LENGTH = 256 * 1024;

const kind = z
  .enum(["ladder", "challenge", "run"])
  .describe("Only the ladder's are rated. A run is private to its team");
export type MatchKind = z.infer<typeof kind>;

const outcome = z.enum(["win", "draw", "loss"]);
export type Outcome = z.infer<typeof outcome>;

const match = z.object({
  id,
  kind,
  status: z.enum(["queued", "playing", "played", "failed"]),
  seats: z.array(
    z.object({
      name: z.string().describe("The team's, or a built-in bot's"),
      team: id.nullable(),
      version: z.int().nullable().describe("Null for a built-in bot, and for code from the editor"),
    }),
  ),
  result: z
    .object({
      scores: z.array(z.number()),
      ranks: z.array(z.int()),
      statuses: z.array(z.string()),
      teams: z.array(z.number()).describe("The side that each seat plays on"),
      ending: z.string().optional(),
    })
    .nullable()
    .describe("The lists are by seat"),
  reason: z.string().nullable().describe("Why it could not be played"),
  replay: z
    .enum(["available", "held_back", "dropped"])
    .nullable()
    .describe(
      "It is held back until its batch has been played, and dropped when it is old and the disk budget is spent",
    ),
  created_at: time,
  finished_at: time.nullable(),
});
export type Match = z.infer<typeof match>;

const matches = z.object({ matches: z.array(match) });

export const MATCH_ENDPOINTS = {
  listMatches: {
    method: "GET",
    path: "/contests/:slug/matches",
    summary: "The matches that the caller may see. The ladder's appear once they have ended",
    access: "viewer",
    query: z.object({
      team: idInQuery.optional(),
      outcome: outcome.optional().describe("For that team"),
      kind: kind.optional(),
      ...pageQuery,
    }),
    response: matches,
  },
  getMatch: {
    method: "GET",
    path: "/contests/:slug/matches/:match",
    summary: "One match",
    access: "viewer",
    response: match,
  },
  getReplay: {
    method: "GET",
    path: "/contests/:slug/matches/:match/replay.jsonl.gz",
    summary: "A match's replay, with the logs of the caller's own seats. The staff get every log",
    access: "viewer",
    response: FILE,
  },
} as const satisfies Record<string, Endpoint>;

export const PRACTICE_ENDPOINTS = {
  challenge: {
    method: "POST",
    path: "/contests/:slug/teams/:team/challenges",
    summary: "Play the active version against another team's or a reference bot, from each side and without rating",
    access: "team",
    body: z.object({ opponent: id }),
    response: matches,
  },
  run: {
    method: "POST",
    path: "/contests/:slug/teams/:team/runs",
    summary: "Play one file of code against a built-in bot, without making it a version",
    access: "team",
    body: z.object({
      file_name: fileName,
      code: z.string().min(1).max(MAX_CODE_LENGTH),
      opponent: line().describe("A built-in bot"),
      seat: z.int().nonnegative().default(0),
    }),
    response: match,
  },
} as const satisfies Record<string, Endpoint>;
