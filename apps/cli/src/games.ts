import { type GameHost, InputError, suggest } from "@agon/core";

export const HOSTS: readonly GameHost[] = [
  // A game is added here, and nowhere else in this app.
  (await import("@agon/tetris/host")).host,
  (await import("@agon/doto/host")).host,
  (await import("@agon/pacman/host")).host,
  (await import("@agon/bomberman/host")).host,
];

export const GAME_IDS = HOSTS.map(({ game }) => game.id);

export function hostFor(id: string): GameHost {
  const host = HOSTS.find(({ game }) => game.id === id);
  if (!host) throw new InputError(`there is no game "${id}". ${suggest(id, GAME_IDS)}`);
  return host;
}
