import { Camera } from "@agon/core/view";
import { type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import { attachGestures, placeOf } from "../board/gestures.ts";
import { useTranslation } from "../i18n/language.ts";
import { useKeys } from "../keys.ts";
import { type Cell, isOnMap, nearestOnMap } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { CELL } from "./preview.ts";

const STEPS: Readonly<Record<string, Cell | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LEAP = 10;
const TOOL_KEYS = [" ", "Enter"];
const ERASER_KEYS = ["Delete", "Backspace"];
const STROKE_KEYS = [...TOOL_KEYS, ...ERASER_KEYS];
const [MAIN_BUTTON, SECOND_BUTTON] = [0, 2];

/** A drag that paints does not pan, but a pinch still zooms. */
export class MapCamera extends Camera {
  /** The pointer that is making a stroke. */
  painter: number | undefined;

  override pan(dx: number, dy: number): void {
    if (this.painter === undefined) super.pan(dx, dy);
  }
}

/** Pans a zoomed board just far enough to show a cell and its neighbours. */
function reveal(camera: Camera, surface: HTMLElement, cell: Cell): void {
  const near = camera.toBoard({ x: 0, y: 0 });
  const far = camera.toBoard({ x: surface.clientWidth, y: surface.clientHeight });
  const scale = surface.clientWidth / (far.x - near.x);
  const hidden = (axis: "x" | "y"): number => {
    const centre = (cell[axis] + 0.5) * CELL;
    const margin = Math.min(1.5 * CELL, (far[axis] - near[axis]) / 2);
    return Math.max(0, near[axis] + margin - centre) - Math.max(0, centre + margin - far[axis]);
  };
  camera.pan(hidden("x") * scale, hidden("y") * scale);
}

/** Lies over the board, and turns the pointer and the keys into strokes. */
export function MapSurface({ editor, camera }: { editor: Editor; camera: MapCamera }): ReactNode {
  const { t } = useTranslation();
  const surface = useRef<HTMLDivElement>(null);
  const isPanning = editor.tool === "pan";
  useEffect(() => {
    const listening = new AbortController();
    if (surface.current) attachGestures(surface.current, camera, true, listening.signal);
    return () => listening.abort();
  }, [camera]);
  useEffect(() => surface.current?.focus({ preventScroll: true }), []);

  const cellUnder = (event: MouseEvent): Cell => {
    const { x, y } = camera.toBoard(placeOf(event));
    return { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
  };
  const release = (): void => {
    camera.painter = undefined;
    editor.release();
  };
  const onPointerDown = ({ nativeEvent, currentTarget, pointerId, button, isPrimary }: PointerEvent): void => {
    if (!isPrimary) {
      // A second finger shows that the first was the start of a pinch.
      editor.cancel();
      release();
    }
    if (isPanning || !isPrimary || (button !== MAIN_BUTTON && button !== SECOND_BUTTON)) return;
    currentTarget.setPointerCapture(pointerId);
    camera.painter = pointerId;
    editor.press(cellUnder(nativeEvent), button === SECOND_BUTTON ? "eraser" : editor.tool);
  };
  const onPointerMove = ({ nativeEvent, pointerId }: PointerEvent): void => {
    const cell = cellUnder(nativeEvent);
    if (pointerId === camera.painter) {
      // A busy page gets several moves as one, which would cut the corners of a stroke.
      editor.moveTo(...(nativeEvent.getCoalescedEvents?.() ?? []).map(cellUnder), cell);
    } else if (!editor.isStroking && isOnMap(editor.draft, cell)) editor.moveTo(cell);
  };
  const down = (event: KeyboardEvent): boolean => {
    const step = STEPS[event.key];
    if (!step && !STROKE_KEYS.includes(event.key)) return false;
    const { draft, cursor, tool } = editor;
    if (step) {
      const length = event.shiftKey ? LEAP : 1;
      editor.moveTo(nearestOnMap(draft, { x: cursor.x + step.x * length, y: cursor.y + step.y * length }));
    } else if (!event.repeat) editor.press(cursor, ERASER_KEYS.includes(event.key) ? "eraser" : tool);
    if (surface.current) reveal(camera, surface.current, editor.cursor);
    return true;
  };
  useKeys({ down, up: ({ key }) => STROKE_KEYS.includes(key) && release(), blur: release });
  return (
    <div
      ref={surface}
      className={isPanning ? "map-surface is-panning" : "map-surface"}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, and handles its own keys.
      tabIndex={0}
      aria-label={t("ui.editor.map")}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={({ pointerId }) => pointerId === camera.painter && release()}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
