import { MAX_SEATS } from "@agon/bomberman/contest";
import { drawLabel, fillCircle, type Pen, SEAT_COLORS, TURN } from "@agon/core";
import type { Cell, Draft } from "./draft.ts";
import { CELL } from "./picture.ts";
import type { Finding } from "./review.ts";

export interface Overlay {
  readonly draft: Draft;
  readonly cursor: Cell;
  readonly findings: readonly Finding[];
  /** Of the blast circles, if they are shown. */
  readonly range: number | undefined;
}

const INK = "#10161f";
const WHITE = "#ffffff";
/** The signs differ too, for those who cannot tell the colours apart. */
export const ALARMS = { error: { color: "#ff7b72", sign: "×" }, warning: { color: "#ffb74d", sign: "!" } } as const;
/** A file may have a spawn in every cell. Those after this many have only the game's own ring. */
const MAX_MARKED_SPAWNS = 100;
const BADGE_PIXELS = 8;
/** In smaller cells a grid would hide the tiles. */
const GRID_PIXELS = 10;

/** Spawns after the last seat's are only for coming back after a hit. */
export const spawnColor = (index: number): string => (index < MAX_SEATS ? SEAT_COLORS[index] : "#d5dae6");

function drawGrid(pen: Pen, { width, height }: Draft, pixel: number): void {
  pen.fillStyle = "rgba(255, 255, 255, 0.1)";
  for (let x = 1; x < width; x++) pen.fillRect(x * CELL - pixel / 2, 0, pixel, height * CELL);
  for (let y = 1; y < height; y++) pen.fillRect(0, y * CELL - pixel / 2, width * CELL, pixel);
}

function drawBlastCircles(pen: Pen, draft: Draft, spawns: readonly Cell[], range: number, pixel: number): void {
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, draft.width * CELL, draft.height * CELL);
  pen.clip();
  pen.lineWidth = 1.5 * pixel;
  for (const [index, { x, y }] of spawns.entries()) {
    pen.fillStyle = pen.strokeStyle = spawnColor(index);
    pen.beginPath();
    pen.arc((x + 0.5) * CELL, (y + 0.5) * CELL, range, 0, TURN);
    pen.globalAlpha = 0.1;
    if (index < MAX_SEATS) pen.fill();
    pen.globalAlpha = 0.9;
    pen.stroke();
  }
  pen.restore();
}

function drawBadge(pen: Pen, text: string, x: number, y: number, color: string, pixel: number): void {
  const radius = Math.max(CELL / 6, BADGE_PIXELS * pixel);
  fillCircle(pen, x, y, radius + 1.5 * pixel, INK);
  fillCircle(pen, x, y, radius, color);
  drawLabel(pen, text, x, y + radius / 12, radius * 1.35, INK);
}

function outline(pen: Pen, { x, y }: Cell, color: string, pixel: number): void {
  for (const [style, pixels] of [[INK, 5] as const, [color, 2.5] as const]) {
    pen.strokeStyle = style;
    pen.lineWidth = pixels * pixel;
    pen.strokeRect(x * CELL, y * CELL, CELL, CELL);
  }
}

/** What the editor adds to the game's own picture. */
export function drawOverlay(pen: Pen, { draft, cursor, findings, range }: Overlay, pixel: number): void {
  const spawns = draft.spawns.slice(0, MAX_MARKED_SPAWNS);
  pen.lineJoin = "round";
  if (CELL / pixel >= GRID_PIXELS) drawGrid(pen, draft, pixel);
  if (range !== undefined) drawBlastCircles(pen, draft, spawns, range, pixel);
  for (const { cell, severity } of findings) if (cell) outline(pen, cell, ALARMS[severity].color, pixel);
  outline(pen, cursor, WHITE, pixel);

  // A seat's robot wears its number, until it is too small to be read.
  const areRobotsLegible = CELL / 6 >= 0.75 * BADGE_PIXELS * pixel;
  for (const [index, { x, y }] of spawns.entries()) {
    if (index < MAX_SEATS && areRobotsLegible) continue;
    drawBadge(pen, String(index), (x + 0.5) * CELL, (y + 0.5) * CELL, spawnColor(index), pixel);
  }
  const reach = Math.max(CELL / 2, 1.3 * BADGE_PIXELS * pixel);
  for (const { cell, severity } of findings) {
    if (!cell) continue;
    // On the corner that faces the middle of the map, where the board's edge cannot cut it off.
    const x = (cell.x + 0.5) * CELL + (cell.x < draft.width / 2 ? reach : -reach);
    const y = (cell.y + 0.5) * CELL + (cell.y < draft.height / 2 ? reach : -reach);
    drawBadge(pen, ALARMS[severity].sign, x, y, ALARMS[severity].color, pixel);
  }
}
