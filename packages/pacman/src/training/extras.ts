// Walking distances, which a network cannot read off the grid. One search from Pac-Man gives them all.
import { type Extras, featureNames, squash } from "@agon/core/training";
import { COL_STEP, DOUBLE_BEAN, isBean, MOVES, ROW_STEP, SPEED_BEAN, WALL } from "../engine/codes.ts";
import type { PacmanState } from "../engine/state.ts";
import { MAX_SIZE } from "../levels/level.ts";

/** A route is a flag for each move that begins a shortest walk, and then how near its end is. */
const ROUTE_FIELDS = ["up", "left", "down", "right", "nearness"];
/** In cells. A walk of this length has the nearness 0.5, and one that does not exist has 0. */
const HALF_WALK = 4;
/** In the order of their codes. */
const SKILLS = ["speed", "magnet", "shield", "double"];
const UNREACHED = 0x7fff;
/** A corner of the border, which no walk reaches. */
const NOWHERE = 0;

const routeNames = (target: string): string[] => ROUTE_FIELDS.map((field) => `${target}_${field}`);
const PACMAN_ROUTES = [
  ...["bean", ...SKILLS.map((skill) => `${skill}_bean`), "portal"].flatMap((target) => routeNames(`to_${target}`)),
  ...featureNames("to_near_ghost", 3, ROUTE_FIELDS),
];
const GHOST_ROUTES = featureNames("from_ghost", 3, ROUTE_FIELDS);

// By cell: the length of the walk from Pac-Man, and a bit for each move that begins one so short.
const walks = new Int16Array(MAX_SIZE * MAX_SIZE);
const firstMoves = new Uint8Array(MAX_SIZE * MAX_SIZE);
const isUnseen = new Uint8Array(MAX_SIZE * MAX_SIZE);
const queue = new Int16Array(MAX_SIZE * MAX_SIZE);
/** The cell of the nearest bean of any kind, and then of each skill's. */
const nearestBeans = new Int16Array(1 + SKILLS.length);
const ghostCells = new Int16Array(3);

function noteBean(code: number, cell: number): void {
  if (nearestBeans[0] === NOWHERE) nearestBeans[0] = cell;
  if (code < SPEED_BEAN || code > DOUBLE_BEAN) return;
  if (nearestBeans[1 + code - SPEED_BEAN] === NOWHERE) nearestBeans[1 + code - SPEED_BEAN] = cell;
}

/** Queues a cell unless it is a wall or has been queued, and gives the queue's new end. A branch could not be predicted. */
function enqueue(board: Uint8Array, cell: number, tail: number): number {
  const isNew = +(board[cell] !== WALL) & isUnseen[cell];
  isUnseen[cell] = 0;
  queue[tail] = cell;
  return tail + isNew;
}

function search({ board, size, pacman }: PacmanState): void {
  const start = pacman.row * size + pacman.col;
  walks.fill(UNREACHED, 0, size * size);
  firstMoves.fill(0, 0, size * size);
  isUnseen.fill(1, 0, size * size);
  nearestBeans.fill(NOWHERE);
  let tail = enqueue(board, start, 0);
  for (let head = 0, walk = 0; head < tail; walk++) {
    for (const end = tail; head < end; head++) {
      const cell = queue[head];
      walks[cell] = walk;
      // No neighbour is as far as the cell itself, and those that are further have no moves yet.
      firstMoves[cell] =
        walk === 1
          ? 1 << moveBetween(start, cell, size)
          : firstMoves[cell + size] | firstMoves[cell - 1] | firstMoves[cell - size] | firstMoves[cell + 1];
      if (nearestBeans[0] === NOWHERE ? isBean(board[cell]) : board[cell] >= SPEED_BEAN) noteBean(board[cell], cell);
      // In the order of the moves, which decides between beans that are as near.
      tail = enqueue(board, cell + size, tail);
      tail = enqueue(board, cell - 1, tail);
      tail = enqueue(board, cell - size, tail);
      tail = enqueue(board, cell + 1, tail);
    }
  }
}

function moveBetween(cell: number, neighbour: number, size: number): number {
  let move = 1;
  while (cell + ROW_STEP[move] * size + COL_STEP[move] !== neighbour) move++;
  return move;
}

function writeRoute(moves: number, walk: number, features: Float32Array, start: number): number {
  let at = start;
  for (let move = 1; move < MOVES.length; move++) features[at++] = (moves >> move) & 1;
  features[at++] = walk === UNREACHED ? 0 : 1 - squash(walk, HALF_WALK);
  return at;
}

const writeRouteTo = (cell: number, features: Float32Array, at: number): number =>
  writeRoute(firstMoves[cell], walks[cell], features, at);

function writePacmanRoutes(state: PacmanState, features: Float32Array, start: number): number {
  const { size, ghosts, portalRow, portalCol } = state;
  let at = start;
  for (let kind = 0; kind < nearestBeans.length; kind++) at = writeRouteTo(nearestBeans[kind], features, at);
  at = writeRouteTo(portalRow < 0 ? NOWHERE : portalRow * size + portalCol, features, at);
  // The nearest ghost comes first.
  for (let ghost = 0; ghost < 3; ghost++) {
    const cell = ghosts[ghost].row * size + ghosts[ghost].col;
    let place = ghost;
    for (; place > 0 && walks[ghostCells[place - 1]] > walks[cell]; place--) ghostCells[place] = ghostCells[place - 1];
    ghostCells[place] = cell;
  }
  for (let place = 0; place < 3; place++) at = writeRouteTo(ghostCells[place], features, at);
  return at;
}

function writeGhostRoutes({ size, ghosts }: PacmanState, features: Float32Array, start: number): void {
  for (let ghost = 0, at = start; ghost < 3; ghost++) {
    const cell = ghosts[ghost].row * size + ghosts[ghost].col;
    let moves = 0;
    for (let move = 1; move < MOVES.length; move++) {
      if (walks[cell + ROW_STEP[move] * size + COL_STEP[move]] < walks[cell]) moves |= 1 << move;
    }
    at = writeRoute(moves, walks[cell], features, at);
  }
}

/** Both seats see Pac-Man's routes, and the ghosts also their own to him. */
export function extrasFor(seat: number): Extras<PacmanState> {
  return {
    names: seat === 0 ? PACMAN_ROUTES : [...PACMAN_ROUTES, ...GHOST_ROUTES],
    write(state, features, start) {
      search(state);
      const at = writePacmanRoutes(state, features, start);
      if (seat !== 0) writeGhostRoutes(state, features, at);
    },
  };
}
