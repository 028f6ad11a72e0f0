import { Actor, type PacmanState } from "../engine/state.ts";
import { cellsOf } from "../levels/layout.ts";
import type { PacmanObservation } from "../types.ts";

/** The part of a state that `random` and `greedy` read. An observation shows all of it. */
export type Scene = Pick<
  PacmanState,
  "size" | "board" | "pacman" | "ghosts" | "speedSteps" | "isPortalOpen" | "portalRow" | "portalCol"
>;

/** Reads one match's observations into a scene that it reuses. Walls alone are read only once a level. */
export function createSceneReader(needs: "walls" | "beans"): (observation: PacmanObservation) => Scene {
  const scene: Scene = {
    size: 0,
    board: new Uint8Array(0),
    pacman: new Actor(),
    ghosts: [new Actor(), new Actor(), new Actor()],
    speedSteps: 0,
    isPortalOpen: false,
    portalRow: -1,
    portalCol: -1,
  };
  let level = 0;
  return (observation) => {
    if (level !== observation.level) scene.board = cellsOf(observation.board);
    else if (needs === "beans") cellsOf(observation.board, scene.board);
    level = observation.level;
    scene.size = observation.board_size;
    scene.pacman.placeAt(observation.pacman_pos);
    for (let ghost = 0; ghost < 3; ghost++) scene.ghosts[ghost].placeAt(observation.ghosts_pos[ghost]);
    scene.speedSteps = observation.pacman_skill_status[1];
    scene.isPortalOpen = observation.portal_available;
    [scene.portalRow, scene.portalCol] = observation.portal_coord;
    return scene;
  };
}
