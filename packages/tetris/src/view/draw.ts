// One unit is one cell, and the cell (y, x) of the observer's view has its corner at (x, y).
import { drawLabel, lerp, type Pen, type Rect, type Scene, SEAT_COLORS } from "@agon/core";
import { getCells } from "../boards.ts";
import { BATTLE_TOP, COLUMNS, FIELD_ROWS, ROWS } from "../engine/dimensions.ts";
import type { TetrisBriefing, TetrisObservation } from "../types.ts";
import { hasPlaced } from "./words.ts";

type TetrisScene = Scene<TetrisObservation, TetrisBriefing>;
export type Cell = readonly [y: number, x: number];

export const BACKDROP = "#0d1220";
export const BOUNDS: Rect = { x: -4, y: -0.5, width: COLUMNS + 8, height: ROWS + 1 };

/** The part of a step in which the block falls. In the rest, full rows flash. */
const FALL_SHARE = 0.6;
const SEAT_TINTS = ["#173049", "#332a1c"];
const BLOCKS_AHEAD = 4;
const PREVIEW_SCALE = 0.62;

export const seatOf = (observation: TetrisObservation): number => (observation.is_first ? 0 : 1);

/** The seats differ in pattern as well as in colour, and the types in brightness. */
export function drawCell(pen: Pen, y: number, x: number, seat: number, type: number): void {
  pen.fillStyle = SEAT_COLORS[seat];
  pen.beginPath();
  pen.roundRect(x + 0.04, y + 0.04, 0.92, 0.92, 0.16);
  pen.fill();
  pen.fillStyle = `rgba(8, 12, 30, ${((type * 3) % 7) * 0.055})`;
  pen.fill();
  pen.fillStyle = "rgba(255, 255, 255, 0.3)";
  pen.beginPath();
  if (seat === 0) pen.roundRect(x + 0.17, y + 0.16, 0.66, 0.15, 0.075);
  else pen.roundRect(x + 0.34, y + 0.34, 0.32, 0.32, 0.16);
  pen.fill();
}

function drawWell(pen: Pen, own: number, pixel: number): void {
  const ground = pen.createLinearGradient(0, 0, 0, ROWS);
  ground.addColorStop(0, SEAT_TINTS[own]);
  ground.addColorStop(0.4, "#141b30");
  ground.addColorStop(0.6, "#141b30");
  ground.addColorStop(1, SEAT_TINTS[1 - own]);
  pen.fillStyle = ground;
  pen.beginPath();
  pen.roundRect(-0.12, -0.12, COLUMNS + 0.24, ROWS + 0.24, 0.3);
  pen.fill();
  pen.fillStyle = "#262c4d";
  pen.fillRect(0, BATTLE_TOP, COLUMNS, FIELD_ROWS - BATTLE_TOP);

  pen.lineWidth = pixel;
  pen.strokeStyle = "rgba(255, 255, 255, 0.06)";
  pen.beginPath();
  for (let x = 0; x < COLUMNS; x += 2) pen.rect(x, 0, 1, ROWS);
  for (let y = 0; y < ROWS; y += 2) pen.rect(0, y, COLUMNS, 1);
  pen.stroke();
  // Each seat's floor, in its colour.
  for (const [seat, y] of [
    [own, FIELD_ROWS],
    [1 - own, BATTLE_TOP],
  ]) {
    pen.fillStyle = SEAT_COLORS[seat];
    pen.fillRect(-0.6, y - 0.04, COLUMNS + 1.2, 0.08);
  }
}

/** Each seat's next blocks, beside its own end of the board. */
function drawQueues(pen: Pen, { briefing, from }: TetrisScene): void {
  const ahead = from.ending ? [] : briefing.block_list.slice(from.time, from.time + 2 * BLOCKS_AHEAD);
  for (const [index, type] of ahead.entries()) {
    const seat = (from.time + index + 1) % 2;
    const offset = 1.6 + (index >> 1) * 2.2;
    const cells = getCells(type, [0, 0, 0]);
    const columns = cells.map(([, x]) => x);
    const middle = (Math.min(...columns) + Math.max(...columns) + 1) / 2;
    pen.save();
    if (seat === seatOf(from)) pen.translate(-2.1, offset);
    else pen.translate(COLUMNS + 2.1, ROWS - offset);
    pen.scale(PREVIEW_SCALE, PREVIEW_SCALE);
    pen.globalAlpha = index === 0 ? 1 : 0.45;
    for (const [y, x] of cells) drawCell(pen, y, x - middle, seat, type);
    pen.restore();
  }
}

function drawMove(pen: Pen, { from, to, fraction }: TetrisScene): void {
  if (!to.last_action || !hasPlaced(from, to)) return;
  const mover = (from.time - 1) % 2;
  const isOwn = mover === seatOf(from);
  const cells = getCells(from.current_block, to.last_action).map(
    ([y, x]): Cell => (isOwn ? [y, x] : [ROWS - 1 - y, COLUMNS - 1 - x]),
  );
  const fall = Math.min(1, fraction / FALL_SHARE);
  const lift = lerp(Math.max(0, to.last_action[0] - 1), 0, fall * fall) * (isOwn ? -1 : 1);
  pen.globalAlpha = Math.min(1, fall * 4);
  for (const [y, x] of cells) drawCell(pen, y + lift, x, mover, from.current_block);
  if (fall < 1) return;

  const flash = (fraction - FALL_SHARE) / (1 - FALL_SHARE);
  const isFilled = (y: number, x: number): boolean =>
    from.board[y][x] === 1 || cells.some((cell) => cell[0] === y && cell[1] === x);
  pen.globalAlpha = lerp(0.4, 1, flash);
  pen.fillStyle = "#ffffff";
  for (const [y, row] of from.board.entries()) if (row.every((_, x) => isFilled(y, x))) pen.fillRect(0, y, COLUMNS, 1);
}

/** What the latest move scored, beside the battle zone on its maker's side. */
function drawPoints(pen: Pen, { from, fraction }: TetrisScene): void {
  if (!from.last_clear?.points) return;
  const mover = (from.time - (from.ending === "round_limit" ? 1 : 0)) % 2;
  pen.globalAlpha = 1 - fraction * fraction;
  const x = mover === seatOf(from) ? -2.1 : COLUMNS + 2.1;
  drawLabel(pen, `+${from.last_clear.points}`, x, ROWS / 2 - fraction, 1.4, SEAT_COLORS[mover]);
}

export function draw(pen: Pen, scene: TetrisScene): void {
  drawWell(pen, seatOf(scene.from), scene.pixel);
  drawQueues(pen, scene);
  for (const [y, row] of scene.from.pieces.entries()) {
    for (const [x, piece] of row.entries()) if (piece !== 0) drawCell(pen, y, x, piece > 0 ? 0 : 1, Math.abs(piece));
  }
  drawMove(pen, scene);
  drawPoints(pen, scene);
}
