import type { View } from "@agon/core/view";
import { useCallback } from "react";
import { loadGame } from "./games.ts";
import { useLoad } from "./use-load.ts";

const views = new Map<string, View>();

/** It has the game's title and terms, and brings the catalogs of its errors. */
export function useView(game: string): View | undefined {
  useLoad(useCallback(async () => views.set(game, (await loadGame(game)).view), [game]));
  return views.get(game);
}
