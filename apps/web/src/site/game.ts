import type { GameFacts } from "@agon/site/api";
import { useTranslation } from "../i18n/language.ts";
import { term } from "../i18n/terms.ts";
import { useView } from "../use-view.ts";
import { type Live, useLive } from "./live.tsx";

export function useGameTitle(game: string): string {
  return useTranslation().say(useView(game)?.title ?? game);
}

/** Words a role, an ending or a seat's status. */
export function useTerms(game: string): (name: string) => string {
  const { say } = useTranslation();
  const view = useView(game);
  return (name) => say(term(name, view));
}

export function useLiveGameFacts(game: string): Live<GameFacts> {
  const { value, error } = useLive("listGames", {}, false);
  return { value: value?.games.find(({ id }) => id === game), error };
}

export const useGameFacts = (game: string): GameFacts | undefined => useLiveGameFacts(game).value;

const LANGUAGE_NAMES: Readonly<Record<string, string>> = { python: "Python", cpp: "C++", ts: "TypeScript" };

export const languageName = (id: string): string => LANGUAGE_NAMES[id] ?? id;
