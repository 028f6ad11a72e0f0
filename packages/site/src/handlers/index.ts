import type { Endpoints } from "../api/endpoints.ts";
import type { Handlers } from "../http/handler.ts";
import { ACCOUNT_HANDLERS } from "./accounts.ts";
import { BY_HAND_HANDLERS } from "./by-hand.ts";
import { CONTEST_HANDLERS } from "./contests.ts";
import { FINAL_FILE_HANDLERS } from "./final-files.ts";
import { FINAL_HANDLERS } from "./finals.ts";
import { GAME_HANDLERS } from "./games.ts";
import { LADDER_HANDLERS } from "./ladder.ts";
import { MATCH_HANDLERS } from "./matches.ts";
import { PEOPLE_HANDLERS } from "./people.ts";
import { PRACTICE_HANDLERS } from "./practice.ts";
import { STAFF_HANDLERS } from "./staff.ts";
import { TEAM_HANDLERS } from "./teams.ts";
import { VERSION_HANDLERS } from "./versions.ts";

export const HANDLERS: Handlers<Endpoints> = {
  ...ACCOUNT_HANDLERS,
  ...GAME_HANDLERS,
  ...CONTEST_HANDLERS,
  ...LADDER_HANDLERS,
  ...TEAM_HANDLERS,
  ...VERSION_HANDLERS,
  ...MATCH_HANDLERS,
  ...PRACTICE_HANDLERS,
  ...BY_HAND_HANDLERS,
  ...FINAL_HANDLERS,
  ...FINAL_FILE_HANDLERS,
  ...PEOPLE_HANDLERS,
  ...STAFF_HANDLERS,
};
