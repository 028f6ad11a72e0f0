import type { Rect } from "../geometry/shapes.ts";
import type { Vector } from "../geometry/vector.ts";
import { centreOf, Follower } from "./follower.ts";

const MAX_ZOOM = 16;

/** How board units become the canvas's CSS pixels: `screen = board * scale + offset`. */
export interface Projection extends Vector {
  readonly scale: number;
}

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** Fits the board to the canvas, and keeps a zoomed view from leaving it. */
export class Camera {
  zoom = 1;
  /** Whether it follows the action, where the view says where that is. Panning or zooming by hand ends it. */
  isFollowing = false;
  readonly follower = new Follower();
  private centre: Vector | undefined;
  private projection: Projection = { x: 0, y: 0, scale: 1 };

  project(bounds: Rect, width: number, height: number, focus?: Vector): Projection {
    const scale = Math.min(width / bounds.width, height / bounds.height) * this.zoom;
    const wanted = focus ?? this.centre;
    const within = (at: number | undefined, start: number, size: number, room: number): number => {
      const slack = Math.max(0, size - room / scale) / 2;
      return clamp(at ?? start + size / 2, start + size / 2 - slack, start + size / 2 + slack);
    };
    this.centre = {
      x: within(wanted?.x, bounds.x, bounds.width, width),
      y: within(wanted?.y, bounds.y, bounds.height, height),
    };
    this.projection = { scale, x: width / 2 - this.centre.x * scale, y: height / 2 - this.centre.y * scale };
    return this.projection;
  }

  /** Shows at least `area`, and no more of the board than it must. */
  frame(bounds: Rect, width: number, height: number, area: Rect): Projection {
    const fit = (rect: Rect): number => Math.min(width / rect.width, height / rect.height);
    this.zoom = clamp(fit(area) / fit(bounds), 1, MAX_ZOOM);
    return this.project(bounds, width, height, centreOf(area));
  }

  toBoard({ x, y }: Vector): Vector {
    const { projection } = this;
    return { x: (x - projection.x) / projection.scale, y: (y - projection.y) / projection.scale };
  }

  /** The point of the board under `anchor`, a place on the screen, stays there. */
  zoomBy(factor: number, anchor?: Vector): void {
    this.isFollowing = false;
    const before = this.zoom;
    this.zoom = clamp(before * factor, 1, MAX_ZOOM);
    if (!anchor || !this.centre) return;
    const { x, y } = this.toBoard(anchor);
    const shrink = before / this.zoom;
    this.centre = { x: x + (this.centre.x - x) * shrink, y: y + (this.centre.y - y) * shrink };
  }

  /** By a distance on the screen. */
  pan(dx: number, dy: number): void {
    if (dx !== 0 || dy !== 0) this.isFollowing = false;
    const { scale } = this.projection;
    if (this.centre) this.centre = { x: this.centre.x - dx / scale, y: this.centre.y - dy / scale };
  }
}
