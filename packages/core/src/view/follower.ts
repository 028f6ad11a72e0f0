import type { Rect } from "../geometry/shapes.ts";
import { distance, type Vector } from "../geometry/vector.ts";
import { lerp } from "./canvas.ts";

/** Seconds in which each of the two stages of the smoothing covers 63% of its way. */
const LAG = 0.3;
/** A step forwards by more seconds of the match than this is a seek. */
const LONGEST_STEP = 1;
/** Closer than this share of its width, the camera has arrived, and the board need not be painted again. */
const ARRIVED = 1e-3;
/** Without gliding, the camera shows this many times the action's size, so that it seldom has to cut. */
const SLACK = 1.4;
/** The picture is at least this many times as large as the way that is left. */
const DRAWING_BACK = 2;
const SIDES = ["x", "y", "width", "height"] as const;

export const centreOf = ({ x, y, width, height }: Rect): Vector => ({ x: x + width / 2, y: y + height / 2 });

function scaled({ x, y, width, height }: Rect, factor: number): Rect {
  const shift = (1 - factor) / 2;
  return { x: x + shift * width, y: y + shift * height, width: factor * width, height: factor * height };
}

function contains(outer: Rect, { x, y, width, height }: Rect): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

function approach(from: Rect, to: Rect, share: number): Rect {
  if (SIDES.every((side) => Math.abs(to[side] - from[side]) < ARRIVED * to.width)) return to;
  const [x, y, width, height] = SIDES.map((side) => lerp(from[side], to[side], share));
  return { x, y, width, height };
}

/** On a long way the camera draws back, so that the ground does not rush past, and the viewer sees where it goes. */
function widenedFor(from: Rect, to: Rect): Rect {
  const [here, there] = [centreOf(from), centreOf(to)];
  return scaled(
    to,
    Math.max(1, (DRAWING_BACK * distance(here.x, here.y, there.x, there.y)) / Math.min(to.width, to.height)),
  );
}

export interface Moment {
  /** Of the screen or the video, in milliseconds. */
  readonly time: number;
  /** Of the match. */
  readonly seconds: number;
  /** The action is located once for each frame of the match. */
  readonly frame: unknown;
}

/** Turns the jumpy area of the action into a camera's smooth path. It reads no clock, so a video can make up its own. */
export class Follower {
  private last: (Moment & { wanted: Rect; halfway: Rect; shown: Rect }) | undefined;

  /** The area to show at this moment. `locate` is given its own last answer, except after a seek. */
  advance({ time, seconds, frame }: Moment, locate: (before?: Rect) => Rect, canGlide: boolean): Rect {
    const played = seconds - (this.last?.seconds ?? 0);
    const last = played >= 0 && played <= LONGEST_STEP ? this.last : undefined;
    if (last?.time === time && played === 0) return last.shown;
    const wanted = last && last.frame === frame ? last.wanted : locate(last?.wanted);
    let [halfway, shown] = [wanted, wanted];
    if (!canGlide) {
      const isStillGood = last && contains(last.shown, scaled(wanted, 0.6)) && last.shown.width < 2.5 * wanted.width;
      shown = isStillGood ? last.shown : scaled(wanted, SLACK);
    } else if (last) {
      // In fast playback the camera keeps up with the match. Two stages make it start as gently as it stops.
      const share = 1 - Math.exp(-Math.max(played, (time - last.time) / 1000) / LAG);
      halfway = approach(last.halfway, widenedFor(last.shown, wanted), share);
      shown = approach(last.shown, halfway, share);
    }
    this.last = { time, seconds, frame, wanted, halfway, shown };
    return shown;
  }

  /** The next `advance` goes straight to the action. */
  reset(): void {
    this.last = undefined;
  }
}
