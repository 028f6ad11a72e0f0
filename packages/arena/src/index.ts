export { type AnalyseOptions, analyseReplay } from "./analysis/analyse.ts";
export { CPP_HEADER } from "./bots/cpp.ts";
export { type DebugConsole, DebugSession, type DebugSessionOptions } from "./bots/debugging/session.ts";
export { BotLoader, type LoadedBot, type LoaderOptions } from "./bots/loader.ts";
export { parseSpec } from "./bots/spec.ts";
export { checkBot, TRIAL_STEPS } from "./checks/check-bot.ts";
export { describeRefusal, RefusalTally } from "./checks/refusal-tally.ts";
export type { SeatTrial } from "./checks/seat-trial.ts";
export { compareBots } from "./compare/compare.ts";
export { type Comparison, conclusionOf } from "./compare/comparison.ts";
export { isRunning } from "./compare/is-running.ts";
export type { CompareOptions } from "./compare/options.ts";
export { hasComparison, readComparisonReport } from "./compare/stored.ts";
export * from "./deprecated.ts";
export { type CheckOptions, checkSubmission } from "./entries/check.ts";
export { BYTE_ORDER_MARK, formatCsv } from "./files/csv.ts";
export { type OpenedReplay, openReplay, ReplayFile, type VerifiedReplay } from "./files/open-replay.ts";
export { saveFile, saveStream } from "./files/output-file.ts";
export { configFiles, fileError, readFileWithin } from "./files/read.ts";
export { type FileContent, replaceTogether } from "./files/replace-together.ts";
export { ReplayWriter } from "./files/replay-writer.ts";
export type { BotVersion } from "./matches/bot-version.ts";
export { type ConfigKey, configKeysOf } from "./matches/config-keys.ts";
export type { MachineOptions } from "./matches/local/thread-pool.ts";
export { type MatchServiceOptions, openMatchService } from "./matches/open.ts";
export { runWorker } from "./matches/redis/run-worker.ts";
export type { WorkerOptions } from "./matches/redis/worker-options.ts";
export {
  type CheckRequest,
  type CheckResult,
  MachineError,
  type MatchRecord,
  type MatchRequest,
  type MatchService,
  type WorkerStatus,
} from "./matches/service.ts";
export type { MatchSettings } from "./matches/settings.ts";
export { createMatchSettings, timeControlWith } from "./matches/settings.ts";
export type { EloEstimate } from "./ratings/estimate.ts";
export { type RatedGame, rate } from "./ratings/rate.ts";
export { type SprtOptions, type SprtResult, sprt } from "./ratings/sprt.ts";
export {
  type Publication,
  type PublishOptions,
  publishReport,
  readPublicReplay,
  readPublicReport,
} from "./results/publish.ts";
export { type ResultsOptions, writeResults } from "./results/write-results.ts";
export { type Course, GRADE_SITES, type GradeSite, type Student } from "./roster/course.ts";
export { teamsOf } from "./roster/teams.ts";
export { checkSandbox, sandboxProblem } from "./sandbox/availability.ts";
export { TRIAL_SEED } from "./tournaments/admission.ts";
export { type Estimate, estimateTournament } from "./tournaments/dry-run.ts";
export { FORMAT_NAMES } from "./tournaments/formats/index.ts";
export { repairTournament } from "./tournaments/repair.ts";
export { makeRuling, type RulingOptions } from "./tournaments/rulings/rule.ts";
export { runTournament, type TournamentResult } from "./tournaments/run.ts";
export type { Progress, TournamentOptions } from "./tournaments/setup.ts";
export { readReport } from "./tournaments/storage/read-report.ts";
export { formatRange, type ParamRange, parseParamRange } from "./tuning/range.ts";
export { DEFAULT_TUNING_GAMES, type TuneOptions, type Tuning, tuneBot } from "./tuning/tune.ts";
