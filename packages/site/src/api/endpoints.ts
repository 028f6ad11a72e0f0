import { ACCOUNT_ENDPOINTS } from "./accounts.ts";
import { BY_HAND_ENDPOINTS } from "./by-hand.ts";
import { CONTEST_ENDPOINTS } from "./contests.ts";
import { FINAL_ENDPOINTS, FINAL_FILE_ENDPOINTS } from "./finals.ts";
import { GAME_ENDPOINTS } from "./games.ts";
import { LADDER_ENDPOINTS } from "./ladder.ts";
import { MATCH_ENDPOINTS, PRACTICE_ENDPOINTS } from "./matches.ts";
import { PEOPLE_ENDPOINTS, STAFF_ENDPOINTS } from "./staff.ts";
import { TEAM_ENDPOINTS, VERSION_ENDPOINTS } from "./teams.ts";

/** The whole API. The server's routes and guards, its OpenAPI document and the client are all made from this. */
export const ENDPOINTS = {
  ...ACCOUNT_ENDPOINTS,
  ...GAME_ENDPOINTS,
  ...CONTEST_ENDPOINTS,
  ...LADDER_ENDPOINTS,
  ...TEAM_ENDPOINTS,
  ...VERSION_ENDPOINTS,
  ...MATCH_ENDPOINTS,
  ...PRACTICE_ENDPOINTS,
  ...BY_HAND_ENDPOINTS,
  ...FINAL_ENDPOINTS,
  ...FINAL_FILE_ENDPOINTS,
  ...STAFF_ENDPOINTS,
  ...PEOPLE_ENDPOINTS,
};

export type Endpoints = typeof ENDPOINTS;
export type EndpointName = keyof Endpoints;
