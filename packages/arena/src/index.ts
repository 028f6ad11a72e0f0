export { BotLoader, type LoadedBot, type LoaderOptions } from "./bots/loader.ts";
export { type OpenedReplay, openReplay } from "./files/open-replay.ts";
export { saveFile } from "./files/output-file.ts";
export { configFiles, fileError, readFileWithin } from "./files/read.ts";
export { ReplayWriter } from "./files/replay-writer.ts";
