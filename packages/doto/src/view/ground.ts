// A paved court at night, with walls of pale stone.
import type { Pen, Rect } from "@agon/core";
import { type DotoScene, heroRadius } from "./scene.ts";
import { traceEmblem } from "./shapes.ts";
import { wallsOf } from "./walls.ts";

const FLOOR = "#11232a";
const JOINT = "#172e36";
const SHADOW = "#0a171c";
const STONE = "#38535c";
const RIM = "#6b929a";
const SLABS_ACROSS = 20;
/** In units. */
const SHADOW_LENGTH = 1.4;

function drawFloor(pen: Pen, { briefing: { map }, pixel }: DotoScene): void {
  const { width, height } = map;
  pen.fillStyle = FLOOR;
  pen.fillRect(0, 0, width, height);
  const slab = Math.max(width, height) / SLABS_ACROSS;
  pen.fillStyle = JOINT;
  for (let x = slab; x < width; x += slab) pen.fillRect(x, 0, pixel, height);
  for (let y = slab; y < height; y += slab) pen.fillRect(0, y, width, pixel);
  pen.lineWidth = pixel;
  pen.strokeStyle = STONE;
  pen.strokeRect(0, 0, width, height);
}

function drawBirthPlaces(pen: Pen, scene: DotoScene): void {
  const size = 0.7 * heroRadius(scene);
  pen.globalAlpha = 0.3;
  for (const [faction, places] of scene.briefing.map.birth_places.entries()) {
    for (const [x, y] of places) {
      traceEmblem(pen, faction, { x, y }, size);
      pen.stroke();
    }
  }
  pen.globalAlpha = 1;
}

function fillWalls(pen: Pen, walls: readonly Rect[], color: string, shift: number, spread: number): void {
  pen.fillStyle = color;
  for (const { x, y, width, height } of walls) {
    pen.fillRect(x + shift - spread, y + shift - spread, width + 2 * spread, height + 2 * spread);
  }
}

export function drawGround(pen: Pen, scene: DotoScene): void {
  const { briefing, pixel } = scene;
  const walls = wallsOf(briefing);
  drawFloor(pen, scene);
  drawBirthPlaces(pen, scene);
  // Each coat spreads by half a pixel or more, which hides the seams between rectangles.
  fillWalls(pen, walls, SHADOW, Math.min(SHADOW_LENGTH, 8 * pixel), pixel / 2);
  fillWalls(pen, walls, RIM, -pixel / 2, pixel);
  fillWalls(pen, walls, STONE, 0, pixel / 2);
}
