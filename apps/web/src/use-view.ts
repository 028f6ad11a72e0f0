import type { View } from "@agon/core/view";
import { useCallback } from "react";
import { loadGame } from "./games.ts";
import { useLoad } from "./use-load.ts";

/** Undefined until the game has loaded. */
export const useView = (game: string): View | undefined =>
  useLoad(useCallback(() => loadGame(game), [game])).value?.view;
