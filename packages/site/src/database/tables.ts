// The tables as kysely sees them. Times are milliseconds since 1970. `migrations.ts` creates them.
import type { MatchRecord, MatchSettings } from "@agon/arena";
import type { BotSource, Course, Placing, ReadyEntries, Student } from "@agon/arena/hosting";
import { type Generated, type Selectable, sql } from "kysely";
import type { Action, ContestSettings, FinalRequest, MatchKind, Outcome, TeamSummary } from "../api/index.ts";
import type { Snapshot } from "../ladder/table.ts";
import type { Json } from "./json.ts";

/** SQLite has no booleans, and libsql ends the process if it is given one. */
export type Flag = 0 | 1;
export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** The status of what waits. SQLite uses a partial index only if the value is in the statement. */
export const QUEUED = sql.lit("queued" as const);

export type Quota = "uploads" | "challenges" | "practice";

/** better-auth writes the rows, and has more columns and tables. */
interface UserTable {
  id: string;
  name: string;
  username: string;
  displayUsername: string;
  role: string | null;
  has_first_password: Flag;
  has_signed_in: Flag;
  /** Whether it was made by joining with a code, so that nobody has vouched for its id. */
  is_self_made: Flag;
}

interface ContestTable {
  id: Generated<number>;
  slug: string;
  settings: Json<ContestSettings>;
  join_code: string;
  /** Each setup that the contest has had has its own. Only the present season's matches are rated. */
  season: Generated<number>;
}

/** A reference bot is a team without members. */
interface TeamTable {
  id: Generated<number>;
  contest_id: number;
  name: string;
  /** The same for names that look the same. */
  name_key: string;
  kind: TeamSummary["kind"];
  /** By which a later import of the roster finds it, whatever it is called by then. */
  roster_key: string | null;
  invite_code: string | null;
  deadline: number | null;
  active_version_id: number | null;
  /** When the active version was received or chosen. One that was received earlier does not replace it. */
  chosen_at: Generated<number>;
  is_withdrawn: Generated<Flag>;
}

interface MemberTable {
  id: Generated<number>;
  contest_id: number;
  user_id: string;
  /** Null for an assistant. */
  team_id: number | null;
  /** Their row of the roster. */
  student: Json<Student> | null;
}

export interface CheckReport {
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
  readonly build_log?: string;
  readonly chosen?: string;
  readonly is_machine_fault?: boolean;
}

interface VersionTable {
  id: Generated<number>;
  team_id: number;
  /** Null for a draft: code that was run from the editor. */
  number: number | null;
  file_name: string;
  /** The name of its file among the uploads. Null for a built-in bot and for a draft. */
  upload: string | null;
  bytes: number;
  user_id: string;
  received_at: number;
  status: "queued" | "passed" | "failed" | "draft";
  /** Null until it has been unpacked. */
  source: Json<BotSource> | null;
  /** Empty unless the game's roles are rated apart. */
  roles: Generated<Json<readonly string[]>>;
  report: Json<CheckReport> | null;
}

/** Matches whose replays are held back until all of them have ended, because they may share seeds. */
interface BatchTable {
  id: Generated<number>;
  contest_id: number;
  kind: MatchKind;
  season: number;
  /** The team that asked for it. Null on the ladder. */
  team_id: number | null;
  created_at: number;
  finished_at: number | null;
}

/** The id of a version, or the name of a built-in bot. */
export type SeatedBot = number | string;

interface MatchTable {
  id: Generated<number>;
  contest_id: number;
  batch_id: number;
  kind: MatchKind;
  seed: number;
  bots: Json<readonly SeatedBot[]>;
  /** It stays `queued` while it is played, so that a restart finds it. */
  status: Generated<"queued" | "played" | "failed">;
  /** Its `bots` are the names that `seatName` gives. */
  record: Json<MatchRecord> | null;
  reason: string | null;
  /** Null if there is no replay. */
  replay_bytes: number | null;
  finished_at: number | null;
}

/** All that a final plays, as it was when the organiser started it. */
export interface FinalPlan extends Omit<ReadyEntries, "botFolder"> {
  readonly conditions: MatchSettings;
  readonly placings?: readonly Placing[];
}

/** By the id of each team, the name under which it was entered. */
export type EntryNames = Readonly<Record<number, string | undefined>>;

interface FinalTable {
  /** Also the name of its folder. */
  id: string;
  contest_id: number;
  /** It stays `queued` while it is played, so that a restart finds it. */
  status: Generated<"queued" | "finished" | "failed" | "cancelled">;
  reason: string | null;
  /** Null until it has finished. */
  rounds: number | null;
  revealed_rounds: Generated<number>;
  started_at: number;
  finished_at: number | null;
  request: Json<FinalRequest>;
  entry_names: Json<EntryNames>;
  plan: Json<FinalPlan>;
}

/** Of the season of the contest's row in `ladder`. */
interface RatingPointTable {
  id: Generated<number>;
  team_id: number;
  role: string | null;
  time: number;
  /** Its number. */
  version: number;
  rating: number;
  error: number;
}

interface LogTable {
  id: Generated<number>;
  /** Null for what concerns the whole site. */
  contest_id: number | null;
  time: number;
  user_id: string;
  action: Action;
  details: Json<Record<string, unknown>>;
}

export interface Tables {
  user: UserTable;
  site: { name: string; value: string };
  contest: ContestTable;
  season: { contest_id: number; number: number; setup_hash: string };
  team: TeamTable;
  member: MemberTable;
  /** What the last roster said apart from its students. */
  roster: { contest_id: number; course: Json<Omit<Course, "students">> };
  version: VersionTable;
  batch: BatchTable;
  match: MatchTable;
  match_team: { team_id: number; match_id: number; outcome: Outcome | null };
  /** The table as it was last worked out. Only a frozen ladder could not work it out again from the matches. */
  ladder: { contest_id: number; season: number; snapshot: Json<Snapshot> };
  rating_point: RatingPointTable;
  quota_use: { team_id: number; quota: Quota; time: number };
  final: FinalTable;
  log: LogTable;
}

export type TeamRow = Selectable<TeamTable>;
export type VersionRow = Selectable<VersionTable>;
export type MatchRow = Selectable<MatchTable>;
