import { defineSearchBot, Random } from "@agon/core";
import { type PacmanAgent, type PacmanObservation, type PacmanStart, pacman } from "../../index.ts";
import { Atlas } from "./atlas.ts";
import { Forager } from "./forager.ts";
import { Hunt } from "./hunt.ts";
import { Model } from "./model.ts";
import { Reputation } from "./reputation.ts";
import { Tally } from "./tally.ts";
import { HUNT } from "./weights.ts";

const USUAL_NODES = 600;

function createAgent({ briefing, bot_seed }: PacmanStart, nodes: number): PacmanAgent {
  const chance = Random.fromSeed(bot_seed);
  // What it has seen of the opponent is all that it carries from one level to the next.
  const reputation = new Reputation();
  const boldness = new Tally(HUNT.carefulSteps);
  const playerFor = (first: PacmanObservation): Forager | Hunt => {
    const atlas = new Atlas(first);
    return briefing.role === "pacman"
      ? new Forager(briefing, atlas, first, reputation, nodes)
      : new Hunt(atlas, boldness, chance, nodes);
  };
  let current: { level: number; player: Forager | Hunt } | undefined;
  return {
    act(seen) {
      const { level } = seen;
      if (current?.level !== level) current = { level, player: playerFor(seen) };
      // Told that this level is the last, the engine stops at its end and does not make up another.
      const now = new Model(pacman.stateFrom({ ...briefing, level_count: level }, seen, bot_seed));
      return current.player.choose(now, seen);
    },
  };
}

/** As Pac-Man, plans a route that keeps him room to flee. As the ghosts, cuts him off with all three together. */
export const champion = defineSearchBot("champion", USUAL_NODES, createAgent);
