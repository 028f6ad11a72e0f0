import { z } from "zod";
import { type Endpoint, FILE } from "./endpoint.ts";
import { done, fileName, id, pageQuery, person, teamName, time } from "./values.ts";

export const teamSummary = z.object({
  id,
  name: z.string(),
  kind: z.enum(["students", "reference", "hidden"]).describe("A hidden reference bot is known only to the staff"),
  active_version: z.int().nullable(),
  is_withdrawn: z.boolean().describe("Whether the organiser has taken it off the ladder and out of the finals"),
});
export type TeamSummary = z.infer<typeof teamSummary>;

const version = z.object({
  id,
  number: z.int().describe("From 1 in each team"),
  file_name: z.string().describe("Or the name of a built-in bot"),
  bytes: z.int(),
  is_built_in: z.boolean(),
  uploaded_by: z.string().describe("A name"),
  received_at: time,
  status: z.enum(["queued", "checking", "passed", "failed"]),
  is_active: z.boolean(),
  roles: z.array(z.string()).describe("Those of the contest's roles that it plays"),
});
export type Version = z.infer<typeof version>;

const versionDetails = version.extend({
  checks_ahead: z.int().nullable().describe("While it is queued"),
  problems: z.array(z.string()),
  warnings: z.array(z.string()),
  build_log: z.string(),
  chosen: z.string().nullable().describe("Which of its files is the bot, in words"),
  is_machine_fault: z.boolean().describe("Whether the check could not be made, and so is worth asking for again"),
});
export type VersionDetails = z.infer<typeof versionDetails>;

const quota = z.object({ used: z.int(), limit: z.int() });

const team = teamSummary.extend({
  members: z.array(person),
  invite_code: z.string().nullable().describe("With which others can join the team, if they can"),
  can_rename: z.boolean(),
  deadline: time.nullable().describe("The team's own, if it has been granted more time, or else the contest's"),
  can_upload: z.boolean().describe("Whether the caller is within the contest's dates"),
  quotas: z.object({ uploads: quota, challenges: quota, practice: quota }),
  versions: z.array(version).describe("The latest 20"),
});
export type Team = z.infer<typeof team>;

const sourceFile = z.object({
  path: z.string(),
  bytes: z.int(),
  text: z.string().nullable().describe("Null for a file that is large or not text"),
});
export type SourceFile = z.infer<typeof sourceFile>;

export const TEAM_ENDPOINTS = {
  listTeams: {
    method: "GET",
    path: "/contests/:slug/teams",
    summary: "The teams and the reference bots",
    access: "viewer",
    response: z.object({ teams: z.array(teamSummary) }),
  },
  getTeam: {
    method: "GET",
    path: "/contests/:slug/teams/:team",
    summary: "A team's own page",
    access: "team",
    response: team,
  },
  renameTeam: {
    method: "PUT",
    path: "/contests/:slug/teams/:team/name",
    summary: "Rename a team. Students cannot change a name that the roster gave",
    access: "team",
    body: z.object({ name: teamName }),
    response: done,
  },
} as const satisfies Record<string, Endpoint>;

export const VERSION_ENDPOINTS = {
  upload: {
    method: "POST",
    path: "/contests/:slug/teams/:team/versions",
    summary: "Upload a file or an archive as a new version. It is on disk when the answer comes, and is checked later",
    access: "team",
    query: z.object({ name: fileName.describe("Its ending says what kind of file it is") }),
    body: FILE,
    response: versionDetails,
  },
  listVersions: {
    method: "GET",
    path: "/contests/:slug/teams/:team/versions",
    summary: "A team's versions",
    access: "team",
    query: z.object(pageQuery),
    response: z.object({ versions: z.array(version) }),
  },
  getVersion: {
    method: "GET",
    path: "/contests/:slug/teams/:team/versions/:number",
    summary: "A version with its check and its build log",
    access: "team",
    response: versionDetails,
  },
  getSource: {
    method: "GET",
    path: "/contests/:slug/teams/:team/versions/:number/files",
    summary: "A version's files, as they were unpacked",
    access: "team",
    response: z.object({ files: z.array(sourceFile) }),
  },
  downloadVersion: {
    method: "GET",
    path: "/contests/:slug/teams/:team/versions/:number/upload",
    summary: "A version as it was uploaded",
    access: "team",
    response: FILE,
  },
  activateVersion: {
    method: "POST",
    path: "/contests/:slug/teams/:team/versions/:number/activate",
    summary: "Make a version that has passed its check the active one",
    access: "team",
    response: done,
  },
  checkAgain: {
    method: "POST",
    path: "/contests/:slug/teams/:team/versions/:number/check",
    summary: "Check a failed version again. Students can do so only after a fault of the machine",
    access: "team",
    response: done,
  },
} as const satisfies Record<string, Endpoint>;
