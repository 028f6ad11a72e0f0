import { defineBot, Random } from "@agon/core";
import { restore, setupFrom } from "../engine/observation.ts";
import { unpackWithBooleans } from "../engine/packed.ts";
import type { Setup } from "../engine/setup.ts";
import { DotoState } from "../engine/state.ts";
import type { DotoBot, PackedAction } from "../types.ts";

export interface Player {
  /** The next call may overwrite it. */
  act(state: DotoState): PackedAction;
}

/** A bot that reads the state. Given an observation, it first copies that into a state, without the hidden timers. */
export function stateBot(name: string, create: (setup: Setup, faction: number, botSeed: number) => Player): DotoBot {
  return defineBot(
    name,
    ({ briefing, bot_seed }) => {
      const state = new DotoState(setupFrom(briefing), Random.fromSeed(0));
      const player = create(state.setup, briefing.faction, bot_seed);
      return { act: (observation) => unpackWithBooleans(player.act(restore(state, observation))) };
    },
    ({ setup }: DotoState, seat, botSeed) => create(setup, seat, botSeed),
  );
}
