import { isBean, MOVES } from "../engine/codes.ts";
import { MAX_SIZE } from "../levels/level.ts";
import type { PacmanBot } from "../types.ts";
import { after, cellOf, openMoves } from "./maze.ts";
import { botPreferring } from "./preferences.ts";
import type { Scene } from "./scene.ts";
import { UNREACHED, Walk } from "./walk.ts";

/** Pac-Man gives up on beans that are this near a ghost, and prefers cells that are further from one. */
const DANGER_DISTANCE = 2;
const NO_CELL = -1;

// Scratch space, so that a turn allocates nothing.
const fromPacman = new Walk();
const fromGhosts = new Walk();
const costs = new Int32Array(MOVES.length);
/** By cell of `fromPacman`: the moves that begin a shortest way to it. */
const firstMoves = new Uint8Array(MAX_SIZE * MAX_SIZE);

/** Those of `moves` with the least of `costs`. */
function cheapest(moves: number): number {
  let best = 0;
  let least = UNREACHED;
  for (let move = 0; move < MOVES.length; move++) {
    if (((moves >> move) & 1) === 0 || costs[move] > least) continue;
    best = (costs[move] < least ? 0 : best) | (1 << move);
    least = costs[move];
  }
  return best;
}

function chase(scene: Scene, into: number[]): void {
  const { distances } = fromPacman;
  fromPacman.clear();
  fromPacman.start(cellOf(scene, scene.pacman));
  for (let ghost = 0; ghost < 3; ghost++) {
    const cell = cellOf(scene, scene.ghosts[ghost]);
    while (distances[cell] === UNREACHED && fromPacman.spread(scene));
    for (let move = 0; move < MOVES.length; move++) costs[move] = distances[after(scene, cell, move)];
    into[ghost] = cheapest(openMoves(scene, cell));
  }
}

function markDanger(scene: Scene): void {
  fromGhosts.clear();
  for (let ghost = 0; ghost < 3; ghost++) fromGhosts.start(cellOf(scene, scene.ghosts[ghost]));
  for (let distance = 0; distance < DANGER_DISTANCE; distance++) fromGhosts.spread(scene);
}

const isSafe = (cell: number): boolean => fromGhosts.distances[cell] === UNREACHED;

const isSafeBean = ({ board }: Scene, cell: number): boolean => isBean(board[cell]) && isSafe(cell);

function hasSafeBean(scene: Scene): boolean {
  for (let cell = 0; cell < scene.size * scene.size; cell++) if (isSafeBean(scene, cell)) return true;
  return false;
}

/** Where Pac-Man stops, if `first` is the first cell of his move. */
const lastCell = (scene: Scene, first: number, move: number): number =>
  scene.speedSteps > 0 ? after(scene, first, move) : first;

function safestMoves(scene: Scene, cell: number): number {
  const { distances } = fromGhosts;
  for (let move = 0; move < MOVES.length; move++) {
    const first = after(scene, cell, move);
    costs[move] = -Math.min(distances[first], distances[lastCell(scene, first, move)]);
  }
  return cheapest(openMoves(scene, cell));
}

function startFrom(cell: number, move: number): void {
  firstMoves[cell] = (fromPacman.distances[cell] === 0 ? firstMoves[cell] : 0) | (1 << move);
  fromPacman.start(cell);
}

/** Takes the walk one step on from a cell, and hands down the moves that led there. */
function spreadFrom(scene: Scene, cell: number): void {
  const { distances, cells } = fromPacman;
  const distance = distances[cell] + 1;
  for (let move = 1; move < MOVES.length; move++) {
    const next = after(scene, cell, move);
    if (distances[next] === distance) firstMoves[next] |= firstMoves[cell];
    if (distances[next] !== UNREACHED) continue;
    distances[next] = distance;
    firstMoves[next] = firstMoves[cell];
    cells[fromPacman.count++] = next;
  }
}

/**
 * Those of the moves in `firstMoves` that lead to the nearest bean, avoiding the ghosts and an open portal. With no bean
 * to go for, the goal is that portal. It is 0 if no goal can be reached.
 */
function movesToGoal(scene: Scene): number {
  const { distances, cells } = fromPacman;
  const portal = scene.isPortalOpen ? scene.portalRow * scene.size + scene.portalCol : NO_CELL;
  const isLeaving = scene.isPortalOpen && !hasSafeBean(scene);
  let moves = 0;
  let nearest = UNREACHED;
  for (let index = 0; index < fromPacman.count && distances[cells[index]] <= nearest; index++) {
    const cell = cells[index];
    if (isLeaving ? cell === portal : isSafeBean(scene, cell)) {
      moves |= firstMoves[cell];
      nearest = distances[cell];
    } else if (moves === 0 && cell !== portal && isSafe(cell)) {
      spreadFrom(scene, cell);
    }
  }
  return moves;
}

/** One step of safety outweighs all beans. */
function seekBeans(scene: Scene): number {
  const cell = cellOf(scene, scene.pacman);
  markDanger(scene);
  const safest = safestMoves(scene, cell);
  fromPacman.clear();
  for (let move = 0; move < MOVES.length; move++) {
    if (((safest >> move) & 1) === 0) continue;
    const first = after(scene, cell, move);
    startFrom(first, move);
    startFrom(lastCell(scene, first, move), move);
  }
  return movesToGoal(scene) || safest;
}

/** As Pac-Man, heads for the nearest bean that no ghost is near. As the ghosts, each takes a shortest way to him. */
export const greedy: PacmanBot = botPreferring("greedy", { readsBeans: true, ofPacman: seekBeans, ofGhosts: chase });
