import { ballsOf, meteorAt, readHero } from "../engine/observation.ts";
import type { DotoState } from "../engine/state.ts";
import type { DotoObservation, Hero } from "../types.ts";

/** The part of an observation that `greedy` reads. */
export type Scene = Pick<DotoObservation, "faction" | "humans" | "meteors" | "balls">;

export function sceneOf(state: DotoState, faction: number): Scene {
  const humans = state.setup.factionOf.map((_, number) => readHero(state, number));
  return { faction, humans, meteors: state.meteors.map(meteorAt), balls: ballsOf(state) };
}

export const ownHeroes = ({ humans, faction }: Scene): Hero[] => humans.filter((hero) => hero.faction === faction);
