import type { Codec, Restarter, Training } from "@agon/core/training";
import type { PacmanConfig } from "../config.ts";
import { MOVES, WALL } from "../engine/codes.ts";
import { clone, type PacmanState } from "../engine/state.ts";
import { pacman } from "../game.ts";
import type { PacmanAction, PacmanBriefing, PacmanObservation } from "../types.ts";
import { actorCount, actorOf, encodeAction, writeMask } from "./actions.ts";
import { extrasFor } from "./extras.ts";
import { FEATURES, writeFeatures } from "./features.ts";
import { CODE_COUNT, GridWriter } from "./grid.ts";

export { policyBot, VectorEnv } from "@agon/core/training";

function codec({ setup, size }: PacmanState, seat: number): Codec<PacmanState, PacmanAction> {
  // The side is never below the ruleset's own, so that a bot, which is not told the later levels, computes the same
  // one.
  const side = Math.max(...setup.ruleset.rules.board_sizes, size, setup.largestSizeFrom(1));
  const writer = new GridWriter(side);
  const moves = [0, 0, 0];
  return {
    layout: {
      grid: { rows: side, columns: side, codes: CODE_COUNT },
      features: FEATURES,
      choices: seat === 0 ? [MOVES.length] : moves.map(() => MOVES.length),
      hasMask: false,
    },
    encode(state, { grid, features }, row) {
      writer.write(state, grid, row * side * side);
      writeFeatures(state, seat, side, features, row * FEATURES.length);
    },
    decode(_, numbers, at) {
      if (seat === 0) return numbers[at];
      for (let ghost = 0; ghost < 3; ghost++) moves[ghost] = numbers[at + ghost];
      return moves;
    },
    encodeAction: (_, action, numbers, at) => encodeAction(seat, action, numbers, at),
    writeMask: (state, flags, at) => writeMask(state, seat, flags, at),
    extras: extrasFor(seat),
    centres: {
      count: actorCount(seat),
      outside: WALL,
      cellOf(state, piece) {
        const { row, col } = actorOf(state, seat, piece);
        return row * side + col;
      },
    },
  };
}

function restarter(config: PacmanConfig): Restarter<PacmanState> {
  const first = pacman.create(config, 0);
  // Reuse the match's board, as a new one would keep a whole slab of memory from being collected.
  return { create: (seed, spent) => clone(config.levels ? first : pacman.create(config, seed), spent) };
}

export const training: Training<PacmanConfig, PacmanState, PacmanAction, PacmanObservation, PacmanBriefing> = {
  game: pacman,
  takesTurns: false,
  reasons: ["all_beans", "portal", "step_limit"],
  padsGrid: true,
  codec,
  restarter,
};
