import type { BombermanObservation } from "../types.ts";

interface MlgameNames {
  /** The `ai_name` of each seat. */
  readonly seats: readonly string[];
  /** Keys of `scene_info` in later versions of the original, and the key of our observation that each repeats. */
  readonly aliases: Readonly<Record<string, keyof BombermanObservation>>;
  /** Their keys for `tiles_matrix` with 1 for a rock and 2 for a barrel. */
  readonly swappedTiles: readonly string[];
}

/** What MLGame bots call things. No two versions use one name differently, so a bot is given them all. */
export const MLGAME_NAMES: MlgameNames = {
  seats: ["1P", "2P", "3P", "4P"],
  aliases: {
    width: "map_width",
    height: "map_height",
    player_matrix: "players_matrix",
    enemy_matrix: "players_matrix",
    bomb_matrix: "bombs_matrix",
    bomb_amount: "bombs",
    place_bomb_cooldown: "cooldown",
    bomb_cooldown: "cooldown",
  },
  swappedTiles: ["tile_matrix", "map_matrix"],
};
