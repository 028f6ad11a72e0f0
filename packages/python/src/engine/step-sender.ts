import { openSync, writevSync } from "node:fs";
import { InputError } from "@agon/core";
import { bytesOf, type Channel, EngineReply, HEADER_BYTES } from "@agon/core/engine";
import { messageOf } from "@agon/core/input";
import type { VectorEnv } from "@agon/core/training";
import { partsOf } from "./wire.ts";

/** Up to this size, copying a reply into one piece costs less than writing its parts. */
const SMALL_REPLY_BYTES = 32_768;
/** Up to this size, copying a row byte by byte costs less than making a view of it. */
const NARROW_ROW_BYTES = 64;

/**
 * Sends the result of a reset or a step, which python/agon/step_reader.py reads. In order: `ended`, a flag for each seat,
 * each seat's rewards and `toAct`, each seat's observations, and the rows of the episodes that ended.
 * If there is a shared file, the observations go there.
 *
 * A seat's flag says that its grids equal those of the seat before, and so are left out. In Pac-Man they always do,
 * and sending them would cost more than the game's step.
 */
export class StepSender {
  private readonly repeatsGrid: Uint8Array;
  private readonly head: readonly Uint8Array[];
  /** By seat, the parts that are not empty. */
  private readonly observations: readonly (readonly Uint8Array[])[];
  private readonly small = new Uint8Array(HEADER_BYTES + SMALL_REPLY_BYTES);
  private sharedFile: number | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly env: VectorEnv,
    private readonly keepsFinal: boolean,
  ) {
    const { learners, endings } = env;
    this.repeatsGrid = new Uint8Array(learners.length);
    const results = learners.flatMap(({ rewards, toAct }) => [rewards, toAct]);
    this.head = [endings.ended, this.repeatsGrid, ...results].map(bytesOf);
    this.observations = learners.map(({ observation }) =>
      partsOf(observation)
        .filter((part) => part.length > 0)
        .map(bytesOf),
    );
  }

  /** Python has made the file, with room for the observations. */
  shareFile(path: string): void {
    try {
      this.sharedFile = openSync(path, "r+");
    } catch (error) {
      throw new InputError(messageOf(error));
    }
  }

  /** The episodes that ended before a reset have been reported already, so its reply has none. */
  send(isStep: boolean): void {
    const { learners, endings } = this.env;
    const arrays = this.head.slice();
    if (!isStep) arrays[0] = new Uint8Array(endings.ended.length);
    const observations = this.sharedFile === undefined ? arrays : [];
    for (let index = 0; index < learners.length; index++) {
      const { grid } = learners[index].observation;
      const repeats = index > 0 && grid.length > 0 && Buffer.compare(grid, learners[index - 1].observation.grid) === 0;
      this.repeatsGrid[index] = Number(repeats);
      const parts = this.observations[index];
      for (let part = Number(repeats); part < parts.length; part++) observations.push(parts[part]);
    }
    if (this.sharedFile !== undefined) writevSync(this.sharedFile, observations, 0);
    this.write(isStep && endings.ended.includes(1) ? arrays.concat(this.endingArrays()) : arrays);
  }

  private write(arrays: readonly Uint8Array[]): void {
    let size = 0;
    for (const array of arrays) size += array.length;
    if (size > SMALL_REPLY_BYTES) {
      this.channel.send(EngineReply.Done, undefined, arrays);
      return;
    }
    let at = HEADER_BYTES;
    for (const array of arrays) {
      this.small.set(array, at);
      at += array.length;
    }
    this.channel.sendInPlace(EngineReply.Done, this.small, size);
  }

  /** Of each array, only the rows of the episodes that ended. */
  private endingArrays(): Uint8Array[] {
    const { count, endings, learners } = this.env;
    const rows: number[] = [];
    for (let row = 0; row < count; row++) if (endings.ended[row] === 1) rows.push(row);
    const finals = this.keepsFinal ? learners.flatMap(({ finalObservation }) => partsOf(finalObservation)) : [];
    const arrays = [endings.scores, endings.ranks, endings.reasons, endings.truncated, endings.results, ...finals];
    return arrays
      .filter((array) => array.length > 0)
      .map((array) => selectRows(bytesOf(array), array.byteLength / count, rows));
  }
}

function selectRows(bytes: Uint8Array, width: number, rows: readonly number[]): Uint8Array {
  const selected = Buffer.allocUnsafe(rows.length * width);
  for (const [index, row] of rows.entries()) {
    if (width > NARROW_ROW_BYTES) selected.set(bytes.subarray(row * width, (row + 1) * width), index * width);
    else for (let byte = 0; byte < width; byte++) selected[index * width + byte] = bytes[row * width + byte];
  }
  return selected;
}
