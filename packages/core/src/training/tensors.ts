import { InputError, preview, withErrorContext } from "../input/error.ts";
import { integerIn, validate } from "../input/schema.ts";
import type { TensorLayout, Tensors, Training } from "./types.ts";

const MAX_FRAME_SKIP = 1000;

/** Brings any number into the range from -1 to 1. `half` is the value that becomes 0.5. */
export const squash = (value: number, half: number): number => value / (Math.abs(value) + half);

/** The names of the same features of several things: `hero_0_x`, `hero_0_y`, `hero_1_x`, and so on. */
export function featureNames(thing: string, count: number, fields: readonly string[]): string[] {
  return Array.from({ length: count }, (_, index) => fields.map((field) => `${thing}_${index}_${field}`)).flat();
}

/** The number of flags in one mask. */
export const maskSize = (choices: readonly number[]): number => choices.reduce((sum, count) => sum + count);

export function createTensors({ grid, features, choices, hasMask }: TensorLayout, rows = 1): Tensors {
  return {
    grid: new Uint8Array(rows * grid.rows * grid.columns),
    features: new Float32Array(rows * features.length),
    mask: new Uint8Array(hasMask ? rows * maskSize(choices) : 0),
  };
}

/** The place of the first of `rows` actions' numbers that is out of range, or -1. */
export function findWrongChoice(choices: readonly number[], numbers: ArrayLike<number>, rows: number): number {
  for (let row = 0, at = 0; row < rows; row++) {
    for (let part = 0; part < choices.length; part++, at++) {
      const number = numbers[at];
      if ((number | 0) !== number || number < 0 || number >= choices[part]) return at;
    }
  }
  return -1;
}

export function describeWrongChoice(choices: readonly number[], numbers: ArrayLike<number>, at: number): string {
  const part = at % choices.length;
  const what = choices.length > 1 ? `number ${part} of an action` : "an action";
  return `${what} must be an integer from 0 to ${choices[part] - 1}, not ${preview(numbers[at])}`;
}

export function checkFrameSkip({ game, takesTurns }: Training, frameSkip: number): number {
  withErrorContext("frame skip", () => validate(integerIn(1, MAX_FRAME_SKIP), frameSkip));
  if (takesTurns && frameSkip > 1) throw new InputError(`frame skip: ${game.id} is played in turns, so it must be 1`);
  return frameSkip;
}
