export { Random } from "./chance/random.ts";
export { randomSeed } from "./chance/seed.ts";
export { Checksum } from "./checksum.ts";
export type {
  Agent,
  AgentFactory,
  Answer,
  Bot,
  Connection,
  EndMessage,
  Fault,
  Inbox,
  StartMessage,
  Turn,
  TurnMessage,
  Usage,
} from "./contracts/bot.ts";
export type { ContestFormat, Footage } from "./contracts/contest.ts";
export type { Debug, Shape } from "./contracts/debug.ts";
export type { Game, Outcome, Refusal, Seat, TimeControl } from "./contracts/game.ts";
export type * from "./contracts/host.ts";
export { drawLabel, fillCircle, lerp, type Pen, SEAT_COLORS, TURN } from "./contracts/pen.ts";
export { paint, type TextOptions } from "./contracts/text-view.ts";
export type * from "./contracts/tournament.ts";
export type * from "./contracts/training.ts";
export type * from "./contracts/view.ts";
export { createGrid, fillRect, type Grid, hasLineOfSight, isFree } from "./geometry/grid.ts";
export { distanceField, findPath, isConnected, stepDownField, type WalkOptions } from "./geometry/path.ts";
export { type Circle, circleTouchesRect, type Rect, rectsOverlap } from "./geometry/shapes.ts";
export { distance, distanceSquared, manhattan, moveTowards, type Vector } from "./geometry/vector.ts";
export { InputError, messageOf, naming, preview } from "./input/error.ts";
export { concatBytes } from "./input/gzip.ts";
export { checkNesting } from "./input/nesting.ts";
export { configObject, integerIn, validate } from "./input/schema.ts";
export { closestName, suggest } from "./input/spelling.ts";
export { decodeText, encodeText, isRecord, parseJson } from "./input/text.ts";
export { defineBot, type LocalBot } from "./match/agent.ts";
export type { Clock } from "./match/clock.ts";
export { LIMITS } from "./match/limits.ts";
export { type MatchOptions, runMatch, type Spectator } from "./match/loop.ts";
export { PageLink, type PageMessage, type PageReply } from "./match/page-link.ts";
export { type Contestant, playMatch } from "./match/play.ts";
export { type RehearsedTurn, rehearse } from "./match/rehearse.ts";
export { builtInBot, defineSearchBot, type SearchBot } from "./match/search-bot.ts";
export { BotStartError } from "./match/table.ts";
export { rankScores } from "./ranks.ts";
export { ReplayCursor } from "./replay/cursor.ts";
export { formatLine, isAgonReplay, readReplay, unpackReplay, writeReplay } from "./replay/file.ts";
export {
  MAX_REPLAY_BYTES,
  type MatchResult,
  noteOf,
  type Replay,
  type ReplayFooter,
  type ReplayHeader,
  type ReplayLine,
  type ReplayStep,
  type SeatNote,
} from "./replay/format.ts";
export { recordReplay } from "./replay/record.ts";
export { type Verdict, verifyInSteps, verifyReplay } from "./replay/verify.ts";
export type { Endings, Learner, VectorEnvOptions } from "./training/plan.ts";
export { type Policy, type PolicyOptions, policyBot } from "./training/policy.ts";
export { OpponentError } from "./training/remote-agent.ts";
export { createTensors, featureNames, squash } from "./training/tensors.ts";
export { type ResetOptions, VectorEnv } from "./training/vector-env.ts";
export { counted, indent } from "./wording.ts";
