// Runs one final, apart from the thread that answers requests: drawing a round fits the ratings of all its bots.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type MachineOptions, type Progress, runTournament } from "@agon/arena";
import type { PlanOptions } from "@agon/arena/hosting";
import { InputError } from "@agon/core";

export interface FinalThreadData {
  readonly options: Omit<PlanOptions, "host"> & { readonly out: string };
  readonly machine: Omit<MachineOptions, "hostUrl" | "signal">;
  readonly hostUrl: string;
}

export type FinalMessage =
  | { readonly progress: Progress }
  | { readonly notice: string }
  | { readonly rounds: number }
  | { readonly reason: string };

const { options, machine, hostUrl } = workerData as FinalThreadData;
const port = parentPort as MessagePort;
const send = (message: FinalMessage): void => port.postMessage(message);

// Ending the thread from outside would leave its bots running.
const stopping = new AbortController();
port.once("message", () => stopping.abort());

try {
  const { report } = await runTournament({
    ...options,
    host: (await import(hostUrl)).host,
    machine: { ...machine, hostUrl: () => hostUrl, signal: stopping.signal },
    progress: (progress) => send({ progress }),
    notify: (notice) => send({ notice }),
    warn: (notice) => send({ notice }),
  });
  send({ rounds: report.matches.reduce((last, { round }) => Math.max(last, round), 1) });
} catch (error) {
  if (error instanceof InputError) send({ reason: error.message });
  else if (!stopping.signal.aborted) throw error;
}
process.exit();
