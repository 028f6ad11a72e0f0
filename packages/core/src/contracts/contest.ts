import type { Replay } from "../replay/format.ts";

/** An original contest's replay files. `read` and `write` throw an `InputError` that says what stands in the way. */
export interface ContestFormat {
  readonly description: string;
  /** With its dot. */
  readonly extension: string;
  /** A quick look at a file that is not an Agon replay. Any gzip wrapping has been taken off. */
  recognises(bytes: Uint8Array): boolean;
  read(bytes: Uint8Array): Replay;
  write(replay: Replay): Uint8Array;
}
