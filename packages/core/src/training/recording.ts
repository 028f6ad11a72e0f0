import type { Training } from "./types.ts";

/** The actions of a match so far, for its replay. */
export class Recording {
  /** Copies, as codecs and bots reuse their actions' memory: JSON, or the numbers of a packed action. By step, then seat. */
  private readonly actions: (string | number[])[] = [];

  constructor(
    private readonly training: Training,
    readonly seed: number,
    private readonly seatCount: number,
  ) {}

  add(actions: readonly unknown[]): void {
    for (const action of actions) {
      this.actions.push(action instanceof Float64Array ? Array.from(action) : (JSON.stringify(action) ?? "null"));
    }
  }

  *steps(): Iterable<{ readonly actions: unknown[] }> {
    const { training, actions, seatCount } = this;
    const stored = (action: string | number[]): unknown =>
      JSON.parse(typeof action === "string" ? action : JSON.stringify(training.unpackAction?.(action) ?? action));
    for (let at = 0; at < actions.length; at += seatCount)
      yield { actions: actions.slice(at, at + seatCount).map(stored) };
  }
}
