import { type Spawn, spawnProgram } from "../process/spawn.ts";

/** How one bot's programs are kept from the rest of the machine. */
export interface Confinement {
  /** Starts a program for one match. */
  readonly spawn: Spawn;
  /** Starts a job such as a build. What it writes in its working folder is kept. */
  readonly spawnJob: Spawn;
  /** Throws an `InputError` if the runner, reading this path on the bot's behalf, would read what the bot may not. */
  checkPath(path: string): void;
  /** The same for all that is in the bot's own folder. */
  checkLinks(): void;
}

export const UNCONFINED: Confinement = { spawn: spawnProgram, spawnJob: spawnProgram, checkPath() {}, checkLinks() {} };
