import type { Clock } from "../match/clock.ts";

/** Enough turns of the promise queue for the frame loop to come to rest between two timers. */
const SETTLING_TURNS = 200;

/** A clock for tests, on which minutes pass in no time. */
export class ManualClock implements Clock {
  private time = 0;
  private timers: { due: number; callback: () => void }[] = [];

  now(): number {
    return this.time;
  }

  after(ms: number, callback: () => void): () => void {
    const timer = { due: this.time + ms, callback };
    this.timers.push(timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** Time passes and no timer fires, as when the thread is busy. */
  block(ms: number): void {
    this.time += ms;
  }

  /** Fires timers in order until `work` has settled. */
  async run<T>(work: Promise<T>): Promise<T> {
    let isSettled = false;
    const settle = (): void => {
      isSettled = true;
    };
    work.then(settle, settle);
    for (;;) {
      for (let turn = 0; turn < SETTLING_TURNS; turn++) await undefined;
      if (isSettled) return work;
      const next = this.timers.sort((a, b) => a.due - b.due).shift();
      if (!next) throw new Error("the work waits for something other than this clock");
      this.time = Math.max(this.time, next.due);
      next.callback();
    }
  }
}
