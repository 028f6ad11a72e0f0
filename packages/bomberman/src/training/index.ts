import type { Training } from "@agon/core/training";
import type { BombermanConfig } from "../config.ts";
import { cellAt, Ground } from "../engine/dimensions.ts";
import { type BombermanState, clone, Player } from "../engine/state.ts";
import { bomberman } from "../game.ts";
import type { BombermanAction, BombermanBriefing, BombermanObservation } from "../types.ts";
import { ACTIONS, numberOf, writeMask } from "./actions.ts";
import { ExtraFeatures } from "./extras.ts";
import { ObservationWriter } from "./observation.ts";

export { policyBot, VectorEnv } from "@agon/core/training";

export const training: Training<
  BombermanConfig,
  BombermanState,
  BombermanAction,
  BombermanObservation,
  BombermanBriefing
> = {
  game: bomberman,
  takesTurns: false,
  reasons: ["time"],
  codec({ setup }, seat) {
    const observer = new ObservationWriter(setup, seat);
    const own = seat * Player.Size;
    return {
      layout: { ...observer.layout, choices: [ACTIONS.length], hasMask: false },
      encode: (state, into, row) => observer.encode(state, into, row),
      decode: (_, numbers, at) => ACTIONS[numbers[at]],
      encodeAction(_, action, numbers, at) {
        numbers[at] = numberOf(action);
        return true;
      },
      writeMask: (state, flags, at) => writeMask(state, seat, flags, at),
      extras: new ExtraFeatures(seat),
      centres: {
        count: 1,
        outside: Ground.Rock,
        cellOf: ({ players }) => cellAt(players[own + Player.X], players[own + Player.Y], setup.width),
      },
    };
  },
  withSeats: (config, count) => ({ user_num: count, ...config }),
  restarter(config) {
    const first = bomberman.create(config, 0);
    return { create: (_, spent) => clone(first, spent) };
  },
};
