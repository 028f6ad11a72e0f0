import { setImmediate } from "node:timers/promises";

export const EXIT = { done: 0, checkFailed: 1, badInput: 2, interrupted: 130 } as const;

const controller = new AbortController();

/** Aborted by Ctrl-C or a request to terminate, so that bots are stopped and replays are closed. */
export const interruption: AbortSignal = controller.signal;

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => {
    if (interruption.aborted) process.exit(EXIT.interrupted);
    process.exitCode = EXIT.interrupted;
    controller.abort();
  });
}

/** For long work that never waits, during which Ctrl-C would go unheard. */
export async function yieldToSignals(): Promise<void> {
  await setImmediate();
  interruption.throwIfAborted();
}
