export { BotLoader, type LoadedBot, type LoaderOptions } from "./bots/loader.ts";
export { type OpenedReplay, openReplay } from "./files/open-replay.ts";
export { saveFile } from "./files/output-file.ts";
export { configFiles, fileError } from "./files/read.ts";
export { ReplayWriter } from "./files/replay-writer.ts";
export { type EloEstimate, estimateElo } from "./ratings/estimate.ts";
export { type RatedGame, rate } from "./ratings/rate.ts";
export { type SprtOptions, type SprtResult, sprt } from "./ratings/sprt.ts";
export { sandboxProblem } from "./sandbox/problem.ts";
