import { type Spawn, spawnProgram } from "../process/spawn.ts";

/** How one bot's programs are kept from the rest of the machine. */
export interface Confinement {
  /** Starts a program for one match. */
  readonly spawn: Spawn;
  /** Starts a job such as a build. What it writes in its working folder is kept. */
  readonly spawnJob: Spawn;
  mayRead(path: string): boolean;
}

export const UNCONFINED: Confinement = { spawn: spawnProgram, spawnJob: spawnProgram, mayRead: () => true };
