import { InputError } from "@agon/core";
import type { GameHost, ViewEntry } from "@agon/core/host";
import { suggest } from "@agon/core/input";
import type { Training } from "@agon/core/training";
import { GAMES } from "@agon/games";

/** Python registers them with Gymnasium before it starts Node, so python/agon/registry.py repeats them. A test compares. */
export const TRAINABLE_GAMES = GAMES.filter(({ training }) => training).map(({ id }) => id);

/** Throws an `InputError` that names the games, for any other id. */
export async function loadHost(id: string): Promise<GameHost> {
  const ids = GAMES.map((game) => game.id);
  if (!ids.includes(id)) throw new InputError(`there is no game "${id}". ${suggest(id, ids)}`);
  return (await import(`@agon/${id}/host`)).host;
}

export const loadHosts = (): Promise<GameHost[]> => Promise.all(GAMES.map(({ id }) => loadHost(id)));

export async function loadGame(id: string): Promise<{ host: GameHost; training: Training }> {
  const manifest = GAMES.find((game) => game.id === id);
  if (!manifest?.training) throw new InputError(`there is no game "${id}". ${suggest(id, TRAINABLE_GAMES)}`);
  const [host, training] = await Promise.all([loadHost(id), manifest.training()]);
  return { host, training };
}

export async function loadView(id: string): Promise<ViewEntry> {
  const entry = await GAMES.find((game) => game.id === id)?.view?.();
  if (!entry) throw new InputError(`${id} has no view, so it can be rendered only as text`);
  return entry;
}
