import { readFileSync } from "node:fs";
import { vi } from "vitest";

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed orphan stays listed until init collects it, which in a container may be never.
    return process.platform !== "linux" || !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Retries an assertion about another process until it holds. */
export function eventually<T>(assertion: () => T): Promise<T> {
  return vi.waitFor(assertion, { timeout: 30_000, interval: 20 });
}
