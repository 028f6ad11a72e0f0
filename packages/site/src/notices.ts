import { InputError } from "@agon/core";
import type { QueueStatus } from "./api/index.ts";

const KEPT = 20;

/** Trouble with the machines, for the terminal and for the staff's page. */
export class Notices {
  readonly latest: QueueStatus["notices"] = [];

  constructor(private readonly notify: (message: string) => void) {}

  /** Trouble that lasts is told once. */
  readonly add = (message: string): void => {
    if (this.latest[0]?.message === message) this.latest.shift();
    else this.notify(message);
    this.latest.unshift({ time: new Date().toISOString(), message });
    this.latest.splice(KEPT);
  };

  readonly addError = (error: unknown): void => {
    const isExpected = error instanceof InputError;
    this.add(error instanceof Error ? (!isExpected && error.stack) || error.message : String(error));
  };
}
