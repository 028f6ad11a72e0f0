// For a program that runs a game for another process. python/agon_engine is its client.
export { type Rules, Simulator } from "../lookahead/simulator.ts";
export { bytesOf, type Channel, type FileSystem, HEADER_BYTES, type Message } from "./channel.ts";
export { EngineReply, EngineRequest } from "./protocol.ts";
export { type Engine, type EngineOptions, serveEngine } from "./serve.ts";
export type { StateService } from "./state-service.ts";
