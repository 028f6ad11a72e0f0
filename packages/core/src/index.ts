// What the author of a bot or a game needs. The other entries are for views, training, hosts, tournaments and input.
export { Checksum } from "./checksum.ts";
export type {
  Agent,
  AgentFactory,
  Bot,
  EndMessage,
  Fault,
  Params,
  SearchTurn,
  StartMessage,
  Turn,
  TurnMessage,
} from "./contracts/bot.ts";
export type { Debug, Shape } from "./contracts/debug.ts";
export type { Game, Outcome, Refusal, Seat, TimeControl } from "./contracts/game.ts";
export type { Lookahead, QuickViewFields, QuickViewOf } from "./contracts/lookahead.ts";
export type { Player, RolloutBot, SearchState } from "./contracts/search-state.ts";
export * from "./deprecated.ts";
export { createGrid, fillRect, type Grid, hasLineOfSight, isFree } from "./geometry/grid.ts";
export { distanceField, findPath, isConnected, stepDownField, type WalkOptions } from "./geometry/path.ts";
export { type Circle, circleTouchesRect, type Rect, rectsOverlap } from "./geometry/shapes.ts";
export { distance, distanceSquared, manhattan, moveTowards, type Vector } from "./geometry/vector.ts";
export { InputError } from "./input/error.ts";
export { type PlayOnOptions, playOn } from "./lookahead/play-on.ts";
export { defineBot, type LocalBot, type StateAgent } from "./match/agent.ts";
export type { Clock } from "./match/clock.ts";
export { type MatchOptions, runMatch, type Spectator } from "./match/loop.ts";
export type { MatchSoFar } from "./match/match-so-far.ts";
export { type BotOrFunction, playMatch } from "./match/play.ts";
export { type ReplayedTurn, type ReplayToBotOptions, replayToBot } from "./match/replay-to-bot.ts";
export { defineSearchBot, type SearchBot, type TunableBot, type WeightTable } from "./match/search-bot.ts";
export { BotStartError } from "./match/seat-scheduler.ts";
export { Random } from "./random/random.ts";
export { randomSeed } from "./random/seed.ts";
export { rankScores } from "./ranks.ts";
export { ReplayCursor } from "./replay/cursor.ts";
export { readReplay, writeReplay } from "./replay/file.ts";
export {
  type MatchResult,
  noteOf,
  type Replay,
  type ReplayFooter,
  type ReplayHeader,
  type ReplayStep,
  type ReplayStream,
  type SeatNote,
} from "./replay/format.ts";
export { recordReplay } from "./replay/record.ts";
export { type Verdict, verifyInSteps, verifyReplay } from "./replay/verify.ts";
export { allocateBytes } from "./slab.ts";
