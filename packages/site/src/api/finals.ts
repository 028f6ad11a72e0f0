import { z } from "zod";
import { type Endpoint, FILE } from "./endpoint.ts";
import { done, id, line, time } from "./values.ts";

export const FINAL_FORMATS = ["round-robin", "swiss", "knockout", "cup", "sample", "gauntlet", "panel"] as const;
export type FinalFormat = (typeof FINAL_FORMATS)[number];

/** The options that only some formats take. */
export const FORMAT_OPTIONS = {
  rounds: ["swiss"],
  groups: ["cup"],
  advance: ["cup"],
  seeded_from: ["knockout", "cup"],
  top: ["knockout", "cup"],
  sample_size: ["sample"],
  challenger: ["gauntlet"],
} as const satisfies Partial<Record<keyof FinalRequest, readonly FinalFormat[]>>;

const count = (min: number, max = 1000) => z.int().min(min).max(max).optional();

const request = z.strictObject({
  title: line(),
  format: z.enum(FINAL_FORMATS),
  references: z
    .array(id)
    .max(1000)
    .default([])
    .describe("The reference bots that play. In a panel, they are what each team meets, and may be hidden ones"),
  games: count(1).describe("Seeds for each pairing, each of which is played from every seat"),
  rounds: count(1).describe("Of a Swiss tournament"),
  groups: count(1).describe("Of a cup"),
  advance: count(1).describe("How many advance from each group of a cup"),
  seeded_from: line().optional().describe("For a knockout or a cup: the word ladder, or the id of a finished final"),
  top: count(2).describe("Lets in only this many of the best of seeded_from"),
  sample_size: count(1, 100_000).describe("The pairings for each bot in a sample"),
  challenger: id.optional().describe("The team or the reference bot that runs a gauntlet"),
  whole_teams: z.boolean().optional().describe("Where seats share a side, one bot plays all the seats of its side"),
});
export type FinalRequest = z.infer<typeof request>;

const final = z.object({
  id: z.string(),
  title: z.string(),
  format: z.enum(FINAL_FORMATS),
  rounds: z.int().nullable().describe("Null until it has finished"),
  revealed_rounds: z.int(),
  has_feedback: z.boolean().describe("Whether the caller can download their team's feedback"),
  run: z
    .object({
      status: z.enum(["queued", "running", "finished", "failed", "cancelled"]),
      progress: z.object({ stage: z.enum(["checking", "playing"]), done: z.int(), total: z.int() }).nullable(),
      reason: z.string().nullable().describe("Why it has failed"),
      request,
      started_at: time.describe("It plays the versions that were active then"),
      finished_at: time.nullable(),
    })
    .nullable()
    .describe("Null except for the staff"),
});
export type Final = z.infer<typeof final>;

export const RESULT_FILES = [
  "grades.csv",
  "grades-moodle.csv",
  "grades-canvas.csv",
  "matches.csv",
  "feedback.zip",
  "sources.zip",
] as const;
export type ResultFile = (typeof RESULT_FILES)[number];

const language = z.object({ language: z.enum(["en", "zh-Hans", "zh-Hant"]).default("en").describe("Of the feedback") });

export const FINAL_ENDPOINTS = {
  listFinals: {
    method: "GET",
    path: "/contests/:slug/finals",
    summary: "The finals of which a round has been revealed, newest first. The staff get them all",
    access: "viewer",
    response: z.object({ finals: z.array(final) }),
  },
  startFinal: {
    method: "POST",
    path: "/contests/:slug/finals",
    summary: "Run a final or a grading on the versions that are active now",
    access: "organiser",
    body: request,
    response: final,
  },
  getFinal: {
    method: "GET",
    path: "/contests/:slug/finals/:final",
    summary: "One final",
    access: "viewer",
    response: final,
  },
  cancelFinal: {
    method: "POST",
    path: "/contests/:slug/finals/:final/cancel",
    summary: "Stop a final. The matches that it has played stay",
    access: "organiser",
    response: final,
  },
  resumeFinal: {
    method: "POST",
    path: "/contests/:slug/finals/:final/resume",
    summary: "Go on with a final that has failed or been cancelled, with the same versions",
    access: "organiser",
    response: final,
  },
  revealFinal: {
    method: "PUT",
    path: "/contests/:slug/finals/:final/revealed",
    summary: "Set how many rounds of a finished final are shown to others than the staff. With 0 it is hidden again",
    access: "organiser",
    body: z.strictObject({ rounds: z.int().nonnegative() }),
    response: final,
  },
  deleteFinal: {
    method: "DELETE",
    path: "/contests/:slug/finals/:final",
    summary: "Delete a final with its results and replays",
    access: "organiser",
    response: done,
  },
} as const satisfies Record<string, Endpoint>;

export const FINAL_FILE_ENDPOINTS = {
  getFinalReport: {
    method: "GET",
    path: "/contests/:slug/finals/:final/report.json",
    summary: "A final's tables, bracket and matches, as far as the caller may see them, in the form of agon view",
    access: "viewer",
    response: FILE,
  },
  getFinalRevision: {
    method: "GET",
    path: "/contests/:slug/finals/:final/status.json",
    summary: "Whether the caller's report has changed",
    access: "viewer",
    response: z.object({ revision: z.string(), is_running: z.boolean() }),
  },
  getFinalReplay: {
    method: "GET",
    path: "/contests/:slug/finals/:final/replays/:file",
    summary:
      "A replay that the caller's report names, with the logs of the caller's own seats. The staff get every log",
    access: "viewer",
    response: FILE,
  },
  downloadFeedback: {
    method: "GET",
    path: "/contests/:slug/teams/:team/finals/:final/feedback.zip",
    summary: "A team's feedback. Its members get it once the whole final has been revealed",
    access: "team",
    query: language,
    response: FILE,
  },
  downloadResults: {
    method: "GET",
    path: "/contests/:slug/finals/:final/results/:file",
    summary: `One of a finished final's files: ${RESULT_FILES.join(", ")}`,
    access: "staff",
    query: language,
    response: FILE,
  },
} as const satisfies Record<string, Endpoint>;
