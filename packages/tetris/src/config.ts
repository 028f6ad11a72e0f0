import { InputError } from "@agon/core";
import { configObject, integerIn, validate } from "@agon/core/input";
import { z } from "zod";
import { BlockList } from "./engine/block-list.ts";
import { COLUMNS, ROWS } from "./engine/dimensions.ts";
import { english } from "./locales/english.ts";
import type { Board } from "./types.ts";

export const STANDARD_ROUNDS = 280;
const MAX_ROUNDS = 10_000;

const rowSchema = z
  .array(integerIn(-7, 7))
  .length(COLUMNS, english("config.rowLength", { columns: COLUMNS }))
  .refine((row) => row.includes(0), english("config.fullRow"));

export const configSchema = configObject({
  rounds: integerIn(1, MAX_ROUNDS)
    .optional()
    .describe(`Rounds of two moves, 1 to ${MAX_ROUNDS}. Default: ${STANDARD_ROUNDS}, or half the length of blocks`),
  blocks: z.array(integerIn(1, 7)).optional().describe("The block of each move, 1 to 7. Default: drawn from the seed"),
  board: z
    .array(rowSchema)
    .length(ROWS, english("config.rowCount", { rows: ROWS }))
    .optional()
    .describe("The starting board in seat 0's view, 25 rows of 10. Default: empty"),
});
export type TetrisConfig = z.input<typeof configSchema>;

export function resolveConfig(config: TetrisConfig, seed: number): { rounds: number; blocks: number[]; board: Board } {
  const { rounds: givenRounds, blocks, board } = validate(configSchema, config);
  const rounds = givenRounds ?? (blocks ? Math.max(1, blocks.length >> 1) : STANDARD_ROUNDS);
  if (rounds > MAX_ROUNDS) throw new InputError(english("config.tooManyBlocks", { maxRounds: MAX_ROUNDS }));
  if (blocks && blocks.length < 2 * rounds) {
    throw new InputError(english("config.tooFewBlocks", { needed: 2 * rounds, found: blocks.length }));
  }
  return {
    rounds,
    blocks:
      blocks?.slice(0, 2 * rounds) ??
      BlockList.fromSeed(2 * rounds, seed)
        .toArray()
        .slice(1),
    board: board ?? Array.from({ length: ROWS }, () => new Array<number>(COLUMNS).fill(0)),
  };
}
