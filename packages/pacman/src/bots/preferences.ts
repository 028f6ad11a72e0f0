import { defineBot, Random } from "@agon/core";
import type { PacmanAction, PacmanBot } from "../types.ts";
import { pickMove } from "./maze.ts";
import { createSceneReader, type Scene } from "./scene.ts";

/** The moves that a bot likes best, as sets with a bit for each move. */
export interface Preferences {
  /** Whether it looks at the beans when it is Pac-Man. */
  readonly readsBeans: boolean;
  ofPacman(scene: Scene): number;
  /** Writes a set for each ghost. */
  ofGhosts(scene: Scene, into: number[]): void;
}

function choose(preferences: Preferences, isPacman: boolean, scene: Scene, rng: Random, into: number[]): PacmanAction {
  if (isPacman) return pickMove(preferences.ofPacman(scene), rng);
  preferences.ofGhosts(scene, into);
  for (let ghost = 0; ghost < 3; ghost++) into[ghost] = pickMove(into[ghost], rng);
  return into;
}

/** A bot that picks at random among the moves that it likes best, which keeps its ghosts from walking in single file. */
export function botPreferring(name: string, preferences: Preferences): PacmanBot {
  return defineBot(
    name,
    ({ briefing, bot_seed }) => {
      const rng = Random.fromSeed(bot_seed);
      const isPacman = briefing.role === "pacman";
      const sceneOf = createSceneReader(isPacman && preferences.readsBeans ? "beans" : "walls");
      return { act: (observation) => choose(preferences, isPacman, sceneOf(observation), rng, [0, 0, 0]) };
    },
    (_, seat, botSeed) => {
      const rng = Random.fromSeed(botSeed);
      const moves = [0, 0, 0];
      return { act: (state: Scene) => choose(preferences, seat === 0, state, rng, moves) };
    },
  );
}
