export { playMatch } from "@agon/core";
export type { PacmanConfig } from "./config.ts";
export type { PacmanState } from "./engine/state.ts";
export { pacman } from "./game.ts";
export type { PacmanLevel } from "./levels/level.ts";
export { type AiFunction, Controller } from "./sdk/controller.ts";
export { PacmanEnv } from "./sdk/environment.ts";
export type { PacmanAction, PacmanAgent, PacmanBriefing, PacmanObservation, PacmanStart, Position } from "./types.ts";
