import { bomberman } from "@agon/bomberman";
import { champion as bomber } from "@agon/bomberman/bots";
import { playMatch } from "@agon/core";
import { doto } from "@agon/doto";
import { champion as hero } from "@agon/doto/bots";
import { pacman } from "@agon/pacman";
import { champion as eater } from "@agon/pacman/bots";
import { tetris } from "@agon/tetris";
import { champion as stacker } from "@agon/tetris/bots";

const MATCHES = [
  [tetris, stacker, { rounds: 20 }],
  [doto, hero, { rules: { time_of_game: 20, width: 120, height: 120 } }],
  [pacman, eater.withNodes(100), {}],
  [bomberman, bomber, { game_duration: 300 }],
];

/** A short match of each champion against itself: the actions as JSON, and how the seats fared. */
export async function championMatches() {
  const played = [];
  for (const [game, bot, config] of MATCHES) {
    const timeControl = { limit_ms: 1e6, first_limit_ms: 1e6 };
    const { replay, result } = await playMatch(game, [bot, bot], { config, seed: 3, timeControl });
    const actions = JSON.stringify(replay.steps.map((step) => step.actions));
    played.push({ game: game.id, actions, statuses: result.seats.map(({ status }) => status) });
  }
  return played;
}
