import { distance, type Vector } from "@agon/core";
import type { Camera } from "@agon/core/view";

const WHEEL_PIXELS_TO_DOUBLE = 400;

export const placeOf = (event: MouseEvent): Vector => ({ x: event.offsetX, y: event.offsetY });

/** The wheel and a pinch zoom, and a drag pans, unless the pointer is needed for playing. */
export function attachGestures(surface: HTMLElement, camera: Camera, canDrag: boolean, signal: AbortSignal): void {
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    camera.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), placeOf(event));
  };
  surface.addEventListener("wheel", onWheel, { signal, passive: false });
  if (!canDrag) return;

  const pointers = new Map<number, Vector>();
  const onDown = (event: PointerEvent): void => {
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
  };
  const onMove = (event: PointerEvent): void => {
    const [before, now] = [pointers.get(event.pointerId), placeOf(event)];
    if (!before) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      camera.zoomBy(
        distance(other.x, other.y, now.x, now.y) / (distance(other.x, other.y, before.x, before.y) || 1),
        other,
      );
    else camera.pan(now.x - before.x, now.y - before.y);
    pointers.set(event.pointerId, now);
  };
  surface.addEventListener("pointerdown", onDown, { signal });
  surface.addEventListener("pointermove", onMove, { signal });
  surface.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId), { signal });
}
