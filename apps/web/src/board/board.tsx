import type { Vector } from "@agon/core";
import {
  aimCamera,
  Camera,
  type CanvasContext,
  paintBoard,
  type Scene,
  type UnscaledScene,
  type View,
} from "@agon/core/view";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Size } from "../games.ts";
import { language, useTranslation } from "../i18n/language.ts";
import { CameraButtons } from "./camera-buttons.tsx";
import { attachGestures, placeOf } from "./gestures.ts";
import { Sprites } from "./sprites.ts";
import "./board.css";

export interface BoardProps {
  readonly view: View;
  /** Asked once for each frame of the screen. */
  sceneAt(time: number): UnscaledScene;
  overlay?(context: CanvasContext, scene: Scene): void;
  /** Given this, the pointer plays and does not pan. */
  onPoint?(at: Vector, button?: "primary" | "secondary"): void;
  /** The point that the camera follows, which also starts it zoomed in. */
  focus?(scene: Scene): Vector | undefined;
  /** The canvas is no larger than this. */
  readonly size?: Size;
  /** Only a picture, with no zoom. */
  readonly isStill?: boolean;
  /** For a page that handles the pointer itself, and so must know where the board is. */
  readonly camera?: Camera;
  /** False hides the camera's buttons, and leaves their keys to the page. */
  readonly hasButtons?: boolean;
  readonly children?: ReactNode;
}

const FOCUS_ZOOM = 3;
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** Paints a scene, unless the canvas already shows it. Returns what it was painted from. */
function paint(
  canvas: HTMLCanvasElement,
  camera: Camera,
  sprites: Sprites,
  props: BoardProps,
  time: number,
  shown: unknown[],
): unknown[] {
  const { view, sceneAt, overlay, focus } = props;
  const scene = sceneAt(time);
  const { clientWidth: width, clientHeight: height } = canvas;
  const context = canvas.getContext("2d", { alpha: false });
  if (!context || width === 0 || height === 0) return shown;
  const [ratio, reducedMotion] = [devicePixelRatio, REDUCED_MOTION.matches];
  const picture = { view, scene, width, height, ratio, time, overlay, focus, reducedMotion };
  const { x, y, scale } = aimCamera(camera, picture);
  const inputs = [scene.from, scene.fraction, overlay, width, height, ratio, x, y, scale, reducedMotion, language.tag];
  // What a person is choosing changes without any of these.
  if (!props.onPoint && inputs.every((input, index) => input === shown[index])) return shown;

  const began = performance.now();
  if (canvas.width !== Math.round(width * ratio)) canvas.width = Math.round(width * ratio);
  if (canvas.height !== Math.round(height * ratio)) canvas.height = Math.round(height * ratio);
  sprites.useFor(scene.briefing);
  paintBoard(context, camera, { ...picture, scene: { ...scene, drawCached: sprites.draw.bind(sprites, context) } });
  // For the browser's profiler and the benchmark. Observers get it before it is cleared.
  performance.measure("agon:draw", { start: began });
  performance.clearMeasures("agon:draw");
  return inputs;
}

/** A canvas that fills its place, and draws a game in step with the screen. */
export function Board(props: BoardProps): ReactNode {
  const { view, onPoint, focus, size, isStill, hasButtons = true, children } = props;
  const { say } = useTranslation();
  const canvas = useRef<HTMLCanvasElement>(null);
  const canZoom = view.zoomable === true && !isStill;
  const [camera] = useState(
    () =>
      props.camera ?? Object.assign(new Camera(), { zoom: view.zoomable && focus ? FOCUS_ZOOM : 1, isFollowing: true }),
  );
  const [sprites] = useState(() => new Sprites());
  const [isFollowing, setFollowing] = useState(camera.isFollowing);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const canDrag = !onPoint;
  const pointer = useRef<{ place: Vector; at: Vector }>(undefined);
  const pointAt = (place: Vector, button?: "primary" | "secondary"): void => {
    const [before, at] = [pointer.current?.at, camera.toBoard(place)];
    pointer.current = { place, at };
    if (button || at.x !== before?.x || at.y !== before.y) onPoint?.(at, button);
  };
  const repaint = useEffectEvent((time: number, shown: unknown[]) => {
    // The board moves under a pointer that is still, when the camera follows or zooms.
    if (pointer.current) pointAt(pointer.current.place);
    if (camera.isFollowing !== isFollowing) setFollowing(camera.isFollowing);
    return paint(canvas.current as HTMLCanvasElement, camera, sprites, props, time, shown);
  });

  useEffect(() => {
    let shown: unknown[] = [];
    let request = requestAnimationFrame(function loop(time) {
      try {
        if (canvas.current) shown = repaint(time, shown);
        request = requestAnimationFrame(loop);
      } catch (error) {
        setFailure({ error });
      }
    });
    return () => cancelAnimationFrame(request);
  }, []);

  useEffect(() => {
    const listening = new AbortController();
    if (canZoom && canvas.current) attachGestures(canvas.current, camera, canDrag, listening.signal);
    return () => listening.abort();
  }, [canZoom, canDrag, camera]);

  if (failure) throw failure.error;
  return (
    <div className={canZoom || onPoint ? "board is-touchable" : "board"}>
      <canvas
        ref={canvas}
        style={{ maxWidth: size?.width, maxHeight: size?.height }}
        role="img"
        aria-label={say(view.title)}
        onPointerMove={({ nativeEvent }) => pointAt(placeOf(nativeEvent))}
        onPointerDown={({ nativeEvent, button }) =>
          pointAt(placeOf(nativeEvent), button === 0 ? "primary" : "secondary")
        }
        onContextMenu={(event) => onPoint && event.preventDefault()}
      />
      {canZoom && hasButtons && (
        <CameraButtons camera={camera} canPan={canDrag} isFollowing={view.follow && !focus ? isFollowing : undefined} />
      )}
      {children}
    </div>
  );
}
