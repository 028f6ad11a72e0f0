import { drawLabel, fillCircle, lerp, type Pen, TURN, type Vector } from "@agon/core";
import {
  BEAN,
  BONUS_BEAN,
  DOUBLE_BEAN,
  FREEZE_BEAN,
  isBean,
  MAGNET_BEAN,
  SHIELD_BEAN,
  SPEED_BEAN,
} from "../engine/codes.ts";
import { centreOf, type PacmanScene, pacmanAt, staysInLevel } from "./places.ts";

export const INK = "#120d26";
const PEARL = "#e9dcc9";
const PEARL_RADIUS = 0.13;

export const BEAN_COLORS: Readonly<Record<number, string>> = {
  [BEAN]: PEARL,
  [BONUS_BEAN]: "#fff6e4",
  [SPEED_BEAN]: "#f0e442",
  [MAGNET_BEAN]: "#ff8fb8",
  [SHIELD_BEAN]: "#ffffff",
  [DOUBLE_BEAN]: "#3ddca6",
  [FREEZE_BEAN]: "#bfeaff",
};

function fillPolygon(pen: Pen, corners: readonly number[]): void {
  for (let at = 0; at < corners.length; at += 2) pen.lineTo(corners[at], corners[at + 1]);
  pen.fill();
}

/** Each skill has a shape of its own, which fits the cell round the origin. The pen has its colour and a new path. */
const SHAPES: Readonly<Record<number, (pen: Pen) => void>> = {
  [BEAN]: (pen) => fillCircle(pen, 0, 0, PEARL_RADIUS, pen.fillStyle),
  [BONUS_BEAN]: (pen) => fillCircle(pen, 0, 0, 2 * PEARL_RADIUS, pen.fillStyle),
  [SPEED_BEAN]: (pen) =>
    fillPolygon(pen, [0.16, -0.46, -0.32, 0.09, -0.04, 0.09, -0.16, 0.46, 0.32, -0.09, 0.04, -0.09]),
  [MAGNET_BEAN](pen) {
    pen.lineWidth = 0.2;
    pen.lineCap = "butt";
    pen.moveTo(0.24, -0.34);
    pen.arc(0, 0.04, 0.24, 0, TURN / 2);
    pen.lineTo(-0.24, -0.34);
    pen.stroke();
  },
  [SHIELD_BEAN]: (pen) => fillPolygon(pen, [0, -0.42, 0.34, -0.28, 0.3, 0.16, 0, 0.44, -0.3, 0.16, -0.34, -0.28]),
  [DOUBLE_BEAN](pen) {
    fillPolygon(pen, [0, -0.46, 0.46, 0, 0, 0.46, -0.46, 0]);
    drawLabel(pen, "2", 0, 0.04, 0.56, INK);
  },
  [FREEZE_BEAN](pen) {
    pen.lineWidth = 0.11;
    pen.lineCap = "round";
    for (const [x, y] of [
      [0, 0.38],
      [0.33, 0.19],
      [0.33, -0.19],
    ]) {
      pen.moveTo(-x, -y);
      pen.lineTo(x, y);
    }
    pen.stroke();
  },
};

export function drawBean(pen: Pen, code: number, { x, y }: Vector, scale: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.fillStyle = pen.strokeStyle = BEAN_COLORS[code];
  pen.beginPath();
  SHAPES[code](pen);
  pen.restore();
}

/** A bean that is eaten in this step shrinks into Pac-Man, from however far his magnet reaches. */
function drawEaten(pen: Pen, scene: PacmanScene, code: number, place: Vector): void {
  const [mouth, pull] = [pacmanAt(scene), scene.fraction * scene.fraction];
  drawBean(pen, code, { x: lerp(place.x, mouth.x, pull), y: lerp(place.y, mouth.y, pull) }, 1 - pull);
}

export function drawBeans(pen: Pen, scene: PacmanScene): void {
  const { from, to, pixel } = scene;
  const next = staysInLevel(scene) ? to.board : from.board;
  // Plain beans are most of the work, and one of a few pixels looks the same as a square.
  const areTiny = PEARL_RADIUS < 2 * pixel;
  for (let row = 0; row < from.board_size; row++) {
    for (let col = 0; col < from.board_size; col++) {
      const code = from.board[row][col];
      if (!isBean(code)) continue;
      const place = centreOf(from, [row, col]);
      if (next[row][col] !== code) drawEaten(pen, scene, code, place);
      else if (code !== BEAN) drawBean(pen, code, place, 1);
      else if (!areTiny) fillCircle(pen, place.x, place.y, PEARL_RADIUS, PEARL);
      else {
        pen.fillStyle = PEARL;
        pen.fillRect(place.x - 0.1, place.y - 0.1, 0.2, 0.2);
      }
    }
  }
}
