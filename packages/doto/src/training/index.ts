import { isRecord } from "@agon/core/input";
import type { Restarter, Training } from "@agon/core/training";
import type { DotoConfig } from "../config.ts";
import { unpackWithBooleans } from "../engine/packed.ts";
import { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import { firstState } from "../engine/step.ts";
import { doto } from "../game.ts";
import { generateGridMap } from "../maps/generate.ts";
import type { DotoAction, DotoBriefing, DotoObservation } from "../types.ts";
import { ActionEncoder } from "./action-encoder.ts";
import { ActionDecoder } from "./actions.ts";
import { extrasFor } from "./extras.ts";
import { FeatureWriter } from "./features.ts";
import { Code, GridWriter, SIDE } from "./grid.ts";
import { writeMask } from "./mask.ts";

export { policyBot, VectorEnv } from "@agon/core/training";

function withSeats(config: DotoConfig, count: number): DotoConfig {
  const { map, rules = {} } = config;
  return map || !isRecord(rules) ? config : { ...config, rules: { faction_number: count, ...rules } };
}

/** On a given map, all matches share one copy of it. */
function restarter(config: DotoConfig): Restarter<DotoState> {
  const { setup } = doto.create(config, 0);
  const { rules, bonusDelays } = setup;
  if (config.map) return { create: (seed) => firstState(setup, seed) };
  // Every generated map has a bonus for each faction, so delays that fit the first fit all.
  return { create: (seed) => firstState(new Setup(rules, generateGridMap(rules, seed), bonusDelays), seed) };
}

export const training: Training<DotoConfig, DotoState, DotoAction, DotoObservation, DotoBriefing> = {
  game: doto,
  takesTurns: false,
  reasons: ["time"],
  codec({ setup }, seat) {
    const grids = new GridWriter(setup, seat);
    const features = new FeatureWriter(setup, seat);
    const decoder = new ActionDecoder(setup, seat);
    const encoder = new ActionEncoder(decoder);
    return {
      layout: {
        grid: { rows: SIDE, columns: SIDE, codes: Code.Count },
        features: features.names,
        choices: decoder.choices,
        hasMask: false,
      },
      encode(state, into, row) {
        grids.write(state, into.grid, row);
        features.write(state, into.features, row);
      },
      decode: (state, numbers, at) => decoder.decode(state, numbers, at),
      decodePacked: (state, numbers, at) => decoder.decodePacked(state, numbers, at),
      encodeAction: (state, action, numbers, at) => encoder.encode(state, action, numbers, at),
      writeMask: (state, flags, at) => writeMask(decoder, state, flags, at),
      extras: extrasFor(setup, seat),
      centres: {
        count: setup.rules.human_number,
        outside: Code.MostlyWall,
        cellOf: (state, piece) => grids.cellOfHero(state, piece * setup.factionCount + seat),
      },
    };
  },
  unpackAction: unpackWithBooleans,
  withSeats,
  restarter,
};
