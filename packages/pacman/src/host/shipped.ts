import { fileURLToPath } from "node:url";

/** Relative to the package, as this module runs from `dist/`. */
export const shipped = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Our Python package for contest bots, and the command by which their `PacmanEnv` starts the engine. */
export const pythonSide = (): { module: string; options: { engine: string[] } } => ({
  module: shipped("python/agon_pacman"),
  options: { engine: [process.execPath, shipped("dist/engine-server.js")] },
});
