import { ballsOf, meteorAt, readHero } from "../engine/observation.ts";
import type { DotoState } from "../engine/state.ts";
import type { DotoObservation, Hero } from "../types.ts";

/** The part of an observation that `greedy` reads. */
export type Scene = Pick<DotoObservation, "faction" | "humans" | "meteors" | "balls">;

function updateHero(hero: Hero, state: DotoState): void {
  const { number } = hero;
  hero.x = state.x[number];
  hero.y = state.y[number];
  hero.hp = state.hp[number];
  hero.meteor_number = state.meteorsLeft[number] | 0;
  hero.meteor_time = state.meteorTime[number] | 0;
  hero.flash_number = state.flashesLeft[number] | 0;
  hero.flash_time = state.flashTime[number] | 0;
  hero.fireball_time = state.fireballTime[number] | 0;
  hero.death_time = state.deathTime[number] | 0;
  hero.inv_time = state.invincibleTime[number] | 0;
}

/** Reads one match's states into a scene that it reuses, as new heroes would cost more than the game's step. */
export function createSceneReader(first: DotoState, faction: number): (state: DotoState) => Scene {
  const humans = first.setup.factionOf.map((_, number) => readHero(first, number));
  const scene: Scene = { faction, humans, meteors: [], balls: [] };
  return (state) => {
    for (const hero of humans) updateHero(hero, state);
    scene.meteors = state.meteors.map(meteorAt);
    scene.balls = ballsOf(state);
    return scene;
  };
}
