// The requests and replies that this package adds to the engine's protocol. python/agon/engine.py repeats them.
// Their data is arrays as they lie in memory, whose sizes both sides know.
import { bytesOf } from "@agon/core/engine";
import type { Observations } from "@agon/core/training";

export enum Request {
  Step = 64,
  Reset,
  Choice,
}

export enum Reply {
  OpponentFailed = 64,
  /** A policy is asked for its `Choice`. */
  Question,
}

/** In the order in which they are sent. Those that the layout does not have are empty. */
export function partsOf({ grid, features, mask, placements, flat }: Observations): (Uint8Array | Float32Array)[] {
  return [grid, features, mask, placements, flat];
}

/** Fills the arrays from a request's data, one after another. */
export function unpack(data: Uint8Array, arrays: readonly ArrayBufferView[]): void {
  let at = 0;
  for (const array of arrays) {
    bytesOf(array).set(data.subarray(at, at + array.byteLength));
    at += array.byteLength;
  }
}
