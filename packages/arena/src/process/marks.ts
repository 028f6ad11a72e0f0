// Every process that we start has a mark in its environment, which its descendants inherit. On Linux that finds the
// ones that have left their process group.
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

export const MARK_VARIABLE = "AGON_PROCESS_MARK";
/** What all of this runner's marks begin with. */
export const RUNNER_MARK = randomUUID();

let marksIssued = 0;

export function newMark(): string {
  return `${RUNNER_MARK}:${++marksIssued}:`;
}

export function pidsMarked(mark: string): number[] {
  if (process.platform !== "linux") return [];
  const isMarked = (pid: string): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(`${MARK_VARIABLE}=${mark}`);
    } catch {
      return false;
    }
  };
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name) && isMarked(name))
    .map(Number);
}
