// Pac-Man is a round fish, and the ghosts are jellyfish.
import { drawLabel, fillCircle, lerp, type Pen, SEAT_COLORS, TURN, type Vector } from "@agon/core";
import {
  CAUGHT,
  COL_STEP,
  DOUBLE_BEAN,
  FREEZE_BEAN,
  MAGNET_BEAN,
  ROW_STEP,
  SHIELD_BEAN,
  SHIELD_BROKEN,
  SPEED_BEAN,
  STAY,
} from "../engine/codes.ts";
import { BEAN_COLORS, INK } from "./beans.ts";
import { ghostAt, isHappening, type PacmanScene, pacmanAt } from "./places.ts";

/** However small the board is drawn, a creature is this many pixels across, so that it can be found among the beans. */
const LEAST_PIXELS = 16;
const USUAL_CELLS = 1.35;
const SHARDS = 10;

export const creatureSize = (pixel: number): number => Math.max(USUAL_CELLS, LEAST_PIXELS * pixel);

/** Runs `paint` with the origin at a creature, and its width as the unit. */
function around(pen: Pen, { x, y }: Vector, size: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  pen.lineCap = "round";
  paint();
  pen.restore();
}

export function strokeRing(pen: Pen, { x, y }: Vector, radius: number, width: number, color: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.stroke();
}

function drawHalo(pen: Pen, color: string): void {
  const glow = pen.createRadialGradient(0, 0, 0.2, 0, 0, 1.2);
  glow.addColorStop(0, `${color}70`);
  glow.addColorStop(1, `${color}00`);
  fillCircle(pen, 0, 0, 1.2, glow);
}

/** Facing right. */
function drawFish(pen: Pen, time: number, isFast: boolean, finColor: string): void {
  const wag = 0.07 * Math.sin(time * TURN);
  if (isFast) {
    pen.fillStyle = BEAN_COLORS[SPEED_BEAN];
    for (const y of [-0.26, 0, 0.26]) pen.fillRect(-1.6 + Math.abs(y), y - 0.04, 0.75, 0.08);
  }
  pen.fillStyle = finColor;
  pen.beginPath();
  pen.moveTo(-0.25, 0);
  pen.lineTo(-0.7, wag - 0.3);
  pen.quadraticCurveTo(-0.55, wag, -0.7, wag + 0.3);
  pen.moveTo(0.12, -0.36);
  pen.quadraticCurveTo(-0.1, -0.66, -0.32, -0.52);
  pen.lineTo(-0.26, -0.25);
  pen.fill();

  const gape = 0.4 + 0.28 * Math.cos(time * TURN);
  pen.fillStyle = SEAT_COLORS[0];
  pen.beginPath();
  pen.moveTo(0.08, 0.06);
  pen.ellipse(0, 0, 0.47, 0.42, 0, 0.2 + gape, TURN + 0.2 - gape);
  pen.fill();
  fillCircle(pen, 0.06, -0.19, 0.13, "#ffffff");
  fillCircle(pen, 0.1, -0.19, 0.07, INK);
}

function drawMagnetField(pen: Pen, { briefing, from }: PacmanScene, { x, y }: Vector): void {
  const reach = briefing.rules.magnet_radius[from.level - 1] + 0.5;
  pen.fillStyle = `${BEAN_COLORS[MAGNET_BEAN]}22`;
  pen.strokeStyle = BEAN_COLORS[MAGNET_BEAN];
  pen.lineWidth = 0.06;
  pen.beginPath();
  pen.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, 0.5);
  pen.fill();
  pen.stroke();
}

export function drawPacman(pen: Pen, scene: PacmanScene): void {
  const { from, to, fraction, pixel } = scene;
  const [double, speed, magnet, shields] = from.pacman_skill_status;
  const place = pacmanAt(scene);
  const move = to.last_actions?.[0] || from.last_actions?.[0] || STAY;
  if (magnet > 0) drawMagnetField(pen, scene, place);
  around(pen, place, creatureSize(pixel) * (isHappening(scene, CAUGHT) ? 1 - fraction : 1), () => {
    drawHalo(pen, double > 0 ? BEAN_COLORS[DOUBLE_BEAN] : SEAT_COLORS[0]);
    if (double > 0) drawLabel(pen, "×2", 0, -1.05, 0.65, BEAN_COLORS[DOUBLE_BEAN]);
    if (shields > 0) strokeRing(pen, { x: 0, y: 0 }, 0.74, 0.08, BEAN_COLORS[SHIELD_BEAN]);
    if (from.immunity > 0) pen.globalAlpha = 0.6;
    if (COL_STEP[move] < 0) pen.scale(-1, 1);
    pen.rotate((-ROW_STEP[move] * TURN) / 4);
    drawFish(pen, from.round + fraction, speed > 0, double > 0 ? BEAN_COLORS[DOUBLE_BEAN] : "#b5e2fb");
  });
}

function drawJellyfish(pen: Pen, time: number): void {
  pen.strokeStyle = "#ffd27a";
  pen.lineWidth = 0.09;
  pen.beginPath();
  for (const x of [-0.3, -0.1, 0.1, 0.3]) {
    const sway = 0.12 * Math.sin(time * 2.5 + x * 8);
    pen.moveTo(x, 0.15);
    pen.quadraticCurveTo(x + sway, 0.38, x - sway / 2, 0.56);
  }
  pen.stroke();
  pen.fillStyle = SEAT_COLORS[1];
  pen.beginPath();
  pen.roundRect(-0.47, -0.5, 0.94, 0.7, [0.47, 0.47, 0.12, 0.12]);
  pen.fill();
}

function drawIce(pen: Pen): void {
  pen.fillStyle = `${BEAN_COLORS[FREEZE_BEAN]}90`;
  pen.strokeStyle = "#ffffff";
  pen.lineWidth = 0.06;
  pen.beginPath();
  pen.roundRect(-0.58, -0.6, 1.16, 1.24, 0.14);
  pen.fill();
  pen.stroke();
}

/** Each bears its index in `ghosts_pos`. */
export function drawGhosts(pen: Pen, scene: PacmanScene): void {
  const { from, fraction, pixel } = scene;
  const [, , , , freeze] = from.pacman_skill_status;
  for (const ghost of from.ghosts_pos.keys()) {
    around(pen, ghostAt(scene, ghost), creatureSize(pixel), () => {
      drawHalo(pen, SEAT_COLORS[1]);
      drawJellyfish(pen, freeze > 0 ? ghost : from.round + fraction + ghost);
      if (freeze > 0) drawIce(pen);
      drawLabel(pen, String(ghost), 0, -0.1, 0.58, INK);
    });
  }
}

/** Over a ghost's index, the key that chooses it. */
export function drawGhostKey(pen: Pen, scene: PacmanScene, ghost: number, key: string): void {
  around(pen, ghostAt(scene, ghost), creatureSize(scene.pixel), () => {
    fillCircle(pen, 0, -0.13, 0.31, "#ffffff");
    drawLabel(pen, key, 0, -0.1, 0.56, INK);
  });
}

function drawBurst(pen: Pen, scene: PacmanScene, color: string): void {
  const { fraction, pixel } = scene;
  around(pen, pacmanAt(scene), creatureSize(pixel), () => {
    pen.globalAlpha = Math.sin((fraction * TURN) / 2);
    pen.fillStyle = color;
    for (let shard = 0; shard < SHARDS; shard++) {
      pen.rotate(TURN / SHARDS);
      pen.fillRect(lerp(0.6, 2, fraction), -0.08, 0.6, 0.16);
    }
  });
}

/** A burst where Pac-Man is touched, and after a catch a ring that closes on where he is now. */
export function drawContact(pen: Pen, scene: PacmanScene): void {
  const { from, fraction, pixel } = scene;
  if (isHappening(scene, CAUGHT)) drawBurst(pen, scene, SEAT_COLORS[1]);
  if (isHappening(scene, SHIELD_BROKEN)) drawBurst(pen, scene, BEAN_COLORS[SHIELD_BEAN]);
  if (from.immunity === 0) return;
  const radius = creatureSize(pixel) * (0.7 + 0.6 * (from.immunity - fraction));
  strokeRing(pen, pacmanAt(scene), radius, 2 * pixel, SEAT_COLORS[0]);
}
