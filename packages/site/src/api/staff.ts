import { z } from "zod";
import { type Endpoint, FILE } from "./endpoint.ts";
import { teamSummary } from "./teams.ts";
import { done, fileName, id, line, pageQuery, person, teamName, time } from "./values.ts";

const newPassword = z
  .string()
  .nullable()
  .describe("It is shown only this once. Null if the account keeps the one it had");
const account = person.extend({ team: z.string(), password: newPassword });
export type RosterAccount = z.infer<typeof account>;

const member = person.extend({ has_signed_in: z.boolean() });

const staffTeam = teamSummary.extend({
  members: z.array(member),
  deadline: time.nullable().describe("Null unless it has been granted more time"),
  latest_version: z
    .object({ number: z.int(), status: z.enum(["queued", "checking", "passed", "failed"]), received_at: time })
    .nullable(),
});
export type StaffTeam = z.infer<typeof staffTeam>;

const counts = z.object({ waiting: z.int(), running: z.int() });

const queue = z.object({
  checks: counts,
  practice: counts.describe("Challenges and runs"),
  ladder: counts,
  uses_redis: z.boolean(),
  jobs: z.int().describe("Matches at a time on the server, without Redis"),
  workers: z.array(z.string()).nullable().describe("Null without Redis, or if it does not list its clients"),
  free_bytes: z.number(),
  replay_bytes: z.number(),
  replay_budget_bytes: z.number(),
  notices: z
    .array(z.object({ time, message: z.string() }))
    .describe("Recent trouble with the machines, newest first. Only for the organiser"),
});
export type QueueStatus = z.infer<typeof queue>;

const action = z.enum([
  "create_contest",
  "change_settings",
  "delete_contest",
  "import_roster",
  "reset_password",
  "add_assistant",
  "remove_person",
  "add_reference",
  "change_team",
  "rename_team",
  "upload",
  "activate",
  "check_again",
  "start_final",
  "cancel_final",
  "resume_final",
  "reveal_final",
  "delete_final",
  "download",
  "backup",
]);
export type Action = z.infer<typeof action>;

const logEntry = z.object({ id, time, by: person, action, details: z.record(z.string(), z.unknown()) });
export type LogEntry = z.infer<typeof logEntry>;

export const STAFF_ENDPOINTS = {
  addReference: {
    method: "POST",
    path: "/contests/:slug/references",
    summary: "Add a reference bot. Without a built-in bot, its versions are uploaded as a team's are",
    access: "staff",
    body: z.object({
      name: teamName,
      built_in: line().optional().describe("Such as greedy or champion:200"),
      is_hidden: z.boolean().default(false),
    }),
    response: teamSummary,
  },
  changeTeam: {
    method: "PATCH",
    path: "/contests/:slug/teams/:team",
    summary: "Grant a team more time, withdraw it, or show or hide a reference bot",
    access: "staff",
    body: z.strictObject({ deadline: time.nullable(), is_withdrawn: z.boolean(), is_hidden: z.boolean() }).partial(),
    response: done,
  },
  getQueue: {
    method: "GET",
    path: "/contests/:slug/queue",
    summary: "The work that is waiting in all contests, the workers and the disk",
    access: "staff",
    response: queue,
  },
  getLog: {
    method: "GET",
    path: "/contests/:slug/log",
    summary: "What the staff have done",
    access: "staff",
    query: z.object(pageQuery),
    response: z.object({ entries: z.array(logEntry) }),
  },
  downloadSources: {
    method: "GET",
    path: "/contests/:slug/sources.zip",
    summary: "Each team's active version as it was uploaded, or every version",
    access: "staff",
    query: z.object({ all_versions: z.stringbool().optional() }),
    response: FILE,
  },
  downloadBackup: {
    method: "GET",
    path: "/backup.zip",
    summary: "A consistent copy of the whole site. Unpacked, it is a folder for agon serve",
    access: "organiser",
    response: FILE,
  },
} as const satisfies Record<string, Endpoint>;

export const PEOPLE_ENDPOINTS = {
  importRoster: {
    method: "POST",
    path: "/contests/:slug/roster",
    summary: "Make the accounts and the teams of a CSV or xlsx roster. Importing it again adds students and moves them",
    access: "organiser",
    query: z.object({
      name: fileName.default("roster"),
      new_passwords: z.stringbool().optional().describe("Also gives new ones to those who have never signed in"),
    }),
    body: FILE,
    response: z.object({ accounts: z.array(account), warnings: z.array(z.string()) }),
  },
  listPeople: {
    method: "GET",
    path: "/contests/:slug/people",
    summary: "Every team with its members and its latest upload, and the assistants",
    access: "staff",
    response: z.object({ teams: z.array(staffTeam), assistants: z.array(member) }),
  },
  resetPassword: {
    method: "POST",
    path: "/contests/:slug/password-resets",
    summary: "Give someone in the contest a new first password, and end their sessions",
    access: "staff",
    body: z.object({ id: line() }),
    response: z.object({ password: z.string() }),
  },
  addAssistant: {
    method: "POST",
    path: "/contests/:slug/assistants",
    summary: "Name an assistant, and make the account if there is none",
    access: "organiser",
    body: z.object({ id: line(), name: line().optional() }),
    response: person.extend({ password: newPassword }),
  },
  removePerson: {
    method: "DELETE",
    path: "/contests/:slug/people",
    summary: "Take a student or an assistant out of the contest. The account and the team's versions stay",
    access: "organiser",
    query: z.object({ id: line() }),
    response: done,
  },
} as const satisfies Record<string, Endpoint>;
