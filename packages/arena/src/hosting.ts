// What a contest site is built from, besides the main entry's match service and tournaments.
export { neighbourHint } from "./bots/hints.ts";
export { storeSubmission } from "./entries/store-submission.ts";
export { decodeFile } from "./files/decode.ts";
export { folderNames } from "./files/safe-names.ts";
export type { BotSource } from "./matches/bot-version.ts";
export { withoutBotFolders } from "./results/public-names.ts";
export type { Course, Student } from "./roster/course.ts";
export { ownerOf } from "./roster/match-students.ts";
export { type Roster, readRosterBytes } from "./roster/read-roster.ts";
export { MAX_ROSTER_BYTES } from "./roster/read-sheets.ts";
export { BotStore } from "./submissions/bot-store.ts";
export { readBundle } from "./submissions/bundle.ts";
export { zipFolder } from "./submissions/zip-folder.ts";
export { newAlias } from "./tournaments/aliases.ts";
export { duelSeatings } from "./tournaments/seatings.ts";
export { tryLock } from "./tournaments/storage/lock.ts";
