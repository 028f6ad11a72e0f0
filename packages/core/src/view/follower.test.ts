import { expect, test } from "vitest";
import { Camera } from "./camera.ts";
import { aimCamera } from "./paint.ts";

const BOUNDS = { x: 0, y: 0, width: 1000, height: 1000 };
/** The observation is the x of the action. */
const view = { bounds: () => BOUNDS, follow: ({ from }) => ({ x: from - 50, y: 450, width: 100, height: 100 }) };

function following() {
  const camera = Object.assign(new Camera(), { isFollowing: true });
  /** The x in the middle of the canvas. */
  const look = (from, time, seconds, more) => {
    aimCamera(camera, { view, scene: { from, seconds }, width: 500, height: 500, time, ...more });
    return camera.toBoard({ x: 250, y: 250 }).x;
  };
  return { camera, look };
}

test("the camera glides by the time that it is given, alike at any rate of frames, and comes to rest", () => {
  const pathAt = (rate) => {
    const { look } = following();
    look(400, 0, 0);
    return Array.from({ length: 6 * rate }, (_, frame) => look(500, (1000 * (frame + 1)) / rate, (frame + 1) / rate));
  };
  const [slow, fast] = [pathAt(30), pathAt(60)];
  expect(fast[0] - 400).toBeLessThan(1);
  expect(fast).toEqual(fast.toSorted((a, b) => a - b));
  expect(Math.abs(slow[14] - fast[29])).toBeLessThan(2);
  expect(fast.slice(-2)).toEqual([500, 500]);
});

test("it snaps after a seek either way, and keeps up with fast playback", () => {
  const { look } = following();
  expect([look(400, 0, 10), look(700, 16, 60), look(200, 32, 59.9)]).toEqual([400, 700, 200]);
  const path = Array.from({ length: 12 }, (_, frame) => look(260, 48 + 16 * frame, 60.2 + 0.25 * frame));
  expect([path[0] < 250, path.at(-1)]).toEqual([true, expect.closeTo(260, 0)]);
});

test("under reduced motion it stands still, and cuts when the action is about to leave", () => {
  const { look } = following();
  const path = Array.from({ length: 100 }, (_, step) =>
    look(300 + step, 50 * step, step / 20, { reducedMotion: true }),
  );
  expect(new Set(path).size).toBe(3);
  for (const [step, x] of path.entries()) expect(Math.abs(300 + step - x)).toBeLessThan(50);
});

test("panning or zooming by hand ends the following, and a person's own hero comes first", () => {
  for (const gesture of [(camera) => camera.pan(5, 0), (camera) => camera.zoomBy(1.5)]) {
    const { camera, look } = following();
    look(400, 0, 0);
    gesture(camera);
    expect([camera.isFollowing, look(800, 16, 100)]).toEqual([false, expect.closeTo(400, -1)]);
  }
  const { camera, look } = following();
  camera.zoom = 3;
  expect(look(400, 0, 0, { focus: () => ({ x: 600, y: 500 }) })).toBe(600);
});
