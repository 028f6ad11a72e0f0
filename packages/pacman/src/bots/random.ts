import type { PacmanBot } from "../types.ts";
import { cellOf, openMoves } from "./maze.ts";
import { botPreferring } from "./preferences.ts";

/** Stays or takes any open way, each as likely as the next. */
export const random: PacmanBot = botPreferring("random", {
  readsBeans: false,
  ofPacman: (scene) => openMoves(scene, cellOf(scene, scene.pacman)),
  ofGhosts(scene, into) {
    for (let ghost = 0; ghost < 3; ghost++) into[ghost] = openMoves(scene, cellOf(scene, scene.ghosts[ghost]));
  },
});
