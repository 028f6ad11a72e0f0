import { z } from "zod";
import { english } from "../locales/english.ts";
import type { Endpoint } from "./endpoint.ts";
import { done, id, line, time } from "./values.ts";

const slug = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, english("value.slug"))
  .describe("The contest's name in addresses and commands");

const setup = z
  .strictObject({
    seats: z.int().min(2).max(16),
    configs: z.array(z.record(z.string(), z.unknown())).min(1).max(64).describe("Seeds pick among them"),
    time_limit_ms: z.int().positive().nullable().describe("In place of the game's own"),
    flags: z
      .record(z.string(), z.array(z.string()))

      .describe("The game's own flags, as agon games lists them"),
  })
  .describe("What every match is played under. Only the matches under the present one are rated");
export type Setup = z.infer<typeof setup>;

const perDay = z.int().min(0).max(10_000);

/** What an organiser can change. */
const settings = z.strictObject({
  title: line(),
  description: z.string().max(20_000),
  game: line().describe("It can change until a bot has been added"),
  setup,
  is_public: z.boolean().describe("Whether anyone may see the standings and the replays"),
  can_join: z.boolean().describe("Whether students may join by a code"),
  max_team_size: z.int().min(1).max(100).describe("For those who join by a team's code"),
  opens_at: time.nullable().describe("No upload is taken before it"),
  deadline: time.nullable(),
  ladder: z.enum(["until_deadline", "running", "frozen"]),
  uploads_per_day: perDay.describe("For each team, in any 24 hours"),
  challenges_per_day: perDay.describe("Of other teams"),
  practice_per_day: perDay.describe("Challenges of reference bots, runs from the editor and matches by hand"),
  max_upload_mb: z.int().min(1).max(256),
});
export type ContestSettings = z.infer<typeof settings>;

/** What is left out stays as it is, or in a new contest has its default. */
const changes = settings.extend({ setup: setup.partial() }).partial();

const contest = z.object({
  slug,
  ...settings.shape,
  roles: z.array(z.string()).describe("By seat. Empty unless the game's roles are rated apart"),
  is_frozen: z.boolean(),
  now: time.describe("By the server's clock, which decides the deadline"),
  my_role: z.enum(["organiser", "assistant", "student"]).nullable(),
  my_team: id.nullable(),
  join_code: z.string().nullable().describe("Null except for the staff"),
});
export type Contest = z.infer<typeof contest>;

export const CONTEST_ENDPOINTS = {
  listContests: {
    method: "GET",
    path: "/contests",
    summary: "The contests that the caller may see",
    access: "anyone",
    response: z.object({ contests: z.array(contest) }),
  },
  createContest: {
    method: "POST",
    path: "/contests",
    summary: "Create a contest",
    access: "organiser",
    body: changes.extend({ slug, game: settings.shape.game }),
    response: contest,
  },
  getContest: { method: "GET", path: "/contests/:slug", summary: "One contest", access: "viewer", response: contest },
  updateContest: {
    method: "PATCH",
    path: "/contests/:slug",
    summary: "Change a contest's settings, or freeze its ladder",
    access: "organiser",
    body: changes,
    response: contest,
  },
  deleteContest: {
    method: "DELETE",
    path: "/contests/:slug",
    summary: "Delete a contest to which no student has uploaded",
    access: "organiser",
    response: done,
  },
} as const satisfies Record<string, Endpoint>;
