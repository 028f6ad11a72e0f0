// Paints one picture of a match, on the page's canvas or on one for a video.
import type { Vector } from "../geometry/vector.ts";
import type { Camera, Projection } from "./camera.ts";
import type { CanvasContext } from "./canvas.ts";
import { LABEL_FONT } from "./labels.ts";
import type { Scene, View } from "./types.ts";

/** A view draws within the transform that it is given, and only the painter sets one. */
export interface BoardContext extends CanvasContext {
  resetTransform(): void;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
}

/** A scene, before the board has said how large a pixel is. */
export interface UnscaledScene extends Omit<Scene, "pixel"> {
  /** Since the match began, at its normal speed. The camera tells a seek by it. */
  readonly seconds?: number;
}

export interface Picture {
  readonly view: View;
  readonly scene: UnscaledScene;
  /** In CSS pixels. The canvas itself is `ratio` times as wide and as high. */
  readonly width: number;
  readonly height: number;
  readonly ratio: number;
  /** In milliseconds, from any start. The camera glides by it. */
  readonly time: number;
  /** Over the board, in the board's units. */
  overlay?(context: CanvasContext, scene: Scene): void;
  /** A point that the camera stays on, instead of following the action. */
  focus?(scene: Scene): Vector | undefined;
  readonly reducedMotion?: boolean;
}

/** Moves the camera for a picture. Doing it again for the same picture changes nothing. */
export function aimCamera(camera: Camera, picture: Picture): Projection {
  const { view, scene, width, height, time, focus, reducedMotion } = picture;
  const aspect = width / height;
  const bounds = view.bounds(scene.briefing, scene.from, aspect);
  const sight: Scene = { ...scene, pixel: 1, aspect };
  if (focus || !camera.isFollowing || !view.follow) {
    camera.follower.reset();
    return camera.project(bounds, width, height, focus?.(sight));
  }
  const moment = { time, seconds: scene.seconds ?? 0, frame: scene.from };
  const area = camera.follower.advance(moment, (before) => view.follow?.(sight, before) ?? bounds, !reducedMotion);
  return camera.frame(bounds, width, height, area);
}

export function paintBoard(context: BoardContext, camera: Camera, picture: Picture): void {
  const { view, width, height, ratio, overlay, reducedMotion } = picture;
  const { x, y, scale } = aimCamera(camera, picture);
  const visible = { x: -x / scale, y: -y / scale, width: width / scale, height: height / scale };
  const scene: Scene = { ...picture.scene, pixel: 1 / scale, visible, aspect: width / height, reducedMotion };
  context.font = LABEL_FONT;
  context.save();
  context.resetTransform();
  context.fillStyle = view.backdrop;
  context.fillRect(0, 0, Math.round(width * ratio), Math.round(height * ratio));
  context.setTransform(scale * ratio, 0, 0, scale * ratio, x * ratio, y * ratio);
  for (const layer of [view.draw, overlay]) {
    context.save();
    layer?.(context, scene);
    context.restore();
  }
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  view.drawHud?.(context, scene, width, height);
  context.restore();
}
