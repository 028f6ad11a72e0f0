import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type GameHost, InputError, preview, type TournamentReport } from "@agon/core";
import { isFile } from "../bots/command.ts";
import type { Tournament } from "../tournament/plan.ts";
import { reportOf } from "../tournament/report.ts";
import { DATABASE_FILE, Store, type Stored } from "./store.ts";

let latest: { readonly stamp: string; readonly report: TournamentReport } | undefined;

/** It changes with every commit, which writes to the database or to its log. */
function stampOf(path: string): string {
  const files = [path, `${path}-wal`].map((file) => statSync(file, { bigint: true, throwIfNoEntry: false }));
  return [path, ...files.map((file) => (file?.size ? `${file.ino} ${file.size} ${file.mtimeNs}` : ""))].join("\n");
}

/** What a folder holds of a tournament, if anything. It takes no lock that a running one would wait for. */
export async function readTournament(folder: string): Promise<(Stored & Tournament) | undefined> {
  const path = resolve(folder, DATABASE_FILE);
  const store = isFile(path) ? await Store.forReading(path) : undefined;
  try {
    return store?.snapshot();
  } finally {
    store?.close();
  }
}

/** A tournament as it stands, running or not. Asking again costs nothing once a finished one has been read. */
export async function readReport(folder: string, hosts: readonly GameHost[]): Promise<TournamentReport> {
  const path = resolve(folder, DATABASE_FILE);
  const stamp = isFile(path) ? stampOf(path) : "";
  // File times are too coarse to show every commit of a running tournament.
  if (latest?.stamp !== stamp || !latest.report.progress.finished) {
    const tournament = await readTournament(folder);
    if (!tournament) throw new InputError(`${folder}: it is not a tournament's folder, which has a ${DATABASE_FILE}`);
    latest = { stamp, report: reportOf(tournament, tournament.finished) };
  }
  const { report } = latest;
  if (hosts.some(({ game }) => game.id === report.game)) return report;
  throw new InputError(`${folder}: it is a tournament of ${preview(report.game)}, a game that this Agon lacks`);
}
