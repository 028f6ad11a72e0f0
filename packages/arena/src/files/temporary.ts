import { mkdtempSync, rmSync } from "node:fs";
import { ensureReaper, TEMPORARY_PREFIX } from "../process/reaper.ts";

/** A private folder that the reaper removes if the runner cannot. */
export function makeTemporaryFolder(): string {
  ensureReaper();
  return mkdtempSync(TEMPORARY_PREFIX);
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A bot can make its files hard to remove, and that must not end a tournament.
  }
}
