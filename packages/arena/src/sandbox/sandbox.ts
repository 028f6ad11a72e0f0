import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { InputError, type ProcessEvents, type ProcessSpec } from "@agon/core";
import { fileError } from "../files/read.ts";
import { makeTemporaryFolder, removeFolder } from "../files/temporary.ts";
import type { Program, Spawn } from "../process/spawn.ts";
import { type Cell, runsAsRoot } from "./bubblewrap.ts";
import type { Confinement } from "./confinement.ts";
import { copyTree, entriesOf } from "./copy.ts";
import { BUILD_LIMITS, MATCH_LIMITS } from "./limits.ts";
import { isPrepared, isWithin, realPath } from "./paths.ts";
import { SandboxedProgram } from "./program.ts";
import type { Runtime } from "./runtime.ts";
import { trace, viewOf } from "./view.ts";

/** Whether others may read and run all that its owner may. */
function isPublic(path: string): boolean {
  for (const { stats } of entriesOf(path)) if ((stats.mode >> 6) & ~stats.mode & 0o5) return false;
  return true;
}

/** Under root a bot runs as nobody, who can read root's private files only through a copy. */
function readableSource(path: string, temporaries: string[]): string {
  try {
    if (!runsAsRoot() || isPublic(path)) return path;
    const folder = makeTemporaryFolder();
    temporaries.push(folder);
    copyTree(path, join(folder, "copy"));
    return join(folder, "copy");
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Lets one bot's programs see the runtime and the bot's own files, and nothing else. */
export class Sandbox implements Confinement {
  private readonly own: string[];

  constructor(
    private readonly runtime: Runtime,
    own: readonly string[],
    /** Folders to hide even if they lie inside the runtime's. */
    private readonly secrets: readonly string[],
  ) {
    this.own = [...own];
  }

  readonly spawn: Spawn = (spec, events) => this.start(spec, events, false);

  readonly spawnJob: Spawn = (spec, events) => {
    // What a game builds for the bot in a folder of its making is the bot's from then on.
    if (spec.cwd !== undefined && isPrepared(spec.cwd, this.own)) this.own.push(spec.cwd);
    return this.start(spec, events, true);
  };

  checkPath(path: string): void {
    if (!lstatSync(path, { throwIfNoEntry: false })) return;
    // A link to nothing may be a link to something by the time that it is read.
    if (existsSync(path) && this.own.some((own) => isWithin(realPath(path), realPath(own)))) return;
    throw new InputError(`${path}: it leads out of the bot's own folder, which the sandbox does not allow`);
  }

  checkLinks(): void {
    for (const own of this.own) {
      for (const { path, stats } of entriesOf(own)) if (stats.isSymbolicLink()) this.checkPath(String(path));
    }
  }

  private start(spec: ProcessSpec, events: ProcessEvents, isJob: boolean): Program {
    const cwd = realPath(spec.cwd ?? process.cwd());
    const preparedFolder = isPrepared(cwd, this.own) ? cwd : undefined;
    const own = trace(preparedFolder ? [...this.own, preparedFolder] : this.own);
    const view = viewOf(this.runtime.files, own, this.secrets);
    const ownShown = own.paths.filter((path) => view.shown.includes(path));
    const temporaries: string[] = [];
    const cell: Cell = {
      view,
      own: new Map(ownShown.map((path) => [path, readableSource(path, temporaries)])),
      buildFolder: isJob && spec.cwd !== undefined ? ownShown.find((path) => isWithin(cwd, path)) : undefined,
      ownLinks: [...own.links.keys()],
      preparedFolder,
      cwd,
      env: { ...this.runtime.env, ...spec.env },
      limits: isJob ? BUILD_LIMITS : MATCH_LIMITS,
    };
    return new SandboxedProgram(spec, cell, {
      stdout: (bytes) => events.stdout(bytes),
      stderr: (text) => events.stderr(text),
      exit(fault) {
        for (const folder of temporaries) removeFolder(folder);
        events.exit(fault);
      },
    });
  }
}
