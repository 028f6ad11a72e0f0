// The API's description and its client. They need nothing of Node, as the web app uses them too.
export type { User } from "./accounts.ts";
export { socketPathOf } from "./by-hand.ts";
export { ApiError, type Input, type Output, pathOf, SiteClient } from "./client.ts";
export type { Contest, ContestSettings, Setup } from "./contests.ts";
export { ENDPOINTS, type EndpointName } from "./endpoints.ts";
export {
  FINAL_FORMATS,
  type Final,
  type FinalFormat,
  type FinalRequest,
  FORMAT_OPTIONS,
  RESULT_FILES,
  type ResultFile,
} from "./finals.ts";
export type { GameFacts } from "./games.ts";
export type { LadderStanding, RatingPoint, Standings } from "./ladder.ts";
export { MAX_CODE_LENGTH, type Match, type MatchKind, type Outcome } from "./matches.ts";
export type { Action, LogEntry, QueueStatus, RosterAccount, StaffTeam } from "./staff.ts";
export type { SourceFile, Team, TeamSummary, Version, VersionDetails } from "./teams.ts";
export { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./values.ts";
