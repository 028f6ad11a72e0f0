import type { Restarter, Training } from "@agon/core/training";
import type { TetrisConfig } from "../config.ts";
import { BlockList } from "../engine/block-list.ts";
import { clone, type TetrisState } from "../engine/state.ts";
import { checkOverflow } from "../engine/step.ts";
import { tetris } from "../game.ts";
import type { TetrisAction, TetrisBriefing, TetrisObservation } from "../types.ts";
import { encodeAction, writePose } from "./actions.ts";
import { encode, LAYOUT } from "./observation.ts";
import { PLACEMENT_FEATURES, writePlacements } from "./placements.ts";

export { policyBot, VectorEnv } from "@agon/core/training";

/** A learner's first matches last a few dozen moves, so starting one has to be cheap. */
function restarter(config: TetrisConfig): Restarter<TetrisState> {
  const first = tetris.create(config, 0);
  return {
    create(seed, spent) {
      const state = clone(first, spent);
      if (config.blocks) return state;
      state.blocks = BlockList.fromSeed(first.blocks.length - 1, seed);
      state.ending = null;
      checkOverflow(state);
      return state;
    },
  };
}

export const training: Training<TetrisConfig, TetrisState, TetrisAction, TetrisObservation, TetrisBriefing> = {
  game: tetris,
  takesTurns: true,
  reasons: ["round_limit", "overflow", "illegal_action", "no_action"],
  codec(_, seat) {
    const pose: TetrisAction = [0, 0, 0];
    return {
      layout: LAYOUT,
      encode: (state, into, row) => encode(state, seat, into, row),
      decode: (_state, numbers, at) => writePose(numbers[at], pose),
      encodeAction: (state, action, numbers, at) => encodeAction(state, seat, action, numbers, at),
      placements: { names: PLACEMENT_FEATURES, write: (state, into, at) => writePlacements(state, seat, into, at) },
    };
  },
  restarter,
};
