import { defineSearchBot, Random, type SearchBot } from "@agon/core";
import {
  type BombermanAction,
  type BombermanAgent,
  type BombermanBriefing,
  type BombermanObservation,
  type BombermanStart,
  bomberman,
  StateReader,
} from "../../index.ts";
import { Escapes } from "./escapes.ts";
import { Playout } from "./playout.ts";
import { Pursuit } from "./pursuit.ts";
import { Search } from "./search.ts";
import { settingFor } from "./setting.ts";

/** A node is one simulated frame. */
const USUAL_NODES = 2000;

function createChampion({ briefing, bot_seed }: BombermanStart, nodes: number): BombermanAgent {
  const setting = settingFor(briefing, nodes);
  const pursuit = new Pursuit(briefing.level);
  const escapes = setting.enemies.map((enemy) => new Escapes(setting, enemy));
  let search: Search | undefined;
  return {
    act(seen) {
      const now = bomberman.stateFrom(briefing, seen, bot_seed);
      const reader = new StateReader(now);
      pursuit.update(seen, reader);
      for (const enemy of escapes) enemy.update(reader);
      search ??= new Search(setting, new Playout(setting, pursuit, now), escapes, Random.fromSeed(bot_seed));
      return search.choose(now, briefing.game_duration - seen.frame, nodes);
    },
  };
}

/**
 * Anyone can walk away from a whole fuse, but seldom from the tenth of it that a chained bomb has. So it keeps a chain
 * of blasts going at its own feet, and searches for the walk that brings the next one where an enemy cannot get away.
 */
export const champion: SearchBot<BombermanAction, BombermanObservation, BombermanBriefing> = defineSearchBot(
  "champion",
  USUAL_NODES,
  createChampion,
);
