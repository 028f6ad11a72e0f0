import { expect, test } from "vitest";
import { pacman } from "../index.ts";
import { level } from "../levels/pictures.fixture.ts";
import { view } from "./index.ts";
import { ghostAt, pacmanAt } from "./places.ts";

function halfway(pictures, actions) {
  const state = pacman.create({ levels: pictures.map((picture) => level(picture)) }, 0);
  const from = pacman.observe(state, 0);
  pacman.step(state, actions);
  return { briefing: pacman.briefing(state, 0), from, to: pacman.observe(state, 0), fraction: 0.5, pixel: 1 };
}

const ROOM = ["P2A", ".@.", "B.C"];

test("a walk is smooth, but nobody slides to a respawn or to the next level", () => {
  expect(pacmanAt(halfway([ROOM], [3, null]))).toEqual({ x: 1.5, y: 2 });
  const caught = halfway([["PA.", "B@2", "C.."]], [4, null]);
  expect([caught.to.events, pacmanAt(caught)]).toEqual([[0], { x: 1.5, y: 1.5 }]);
  const finished = halfway([ROOM, ROOM.toReversed()], [4, null]);
  expect([pacmanAt(finished), ghostAt(finished, 0)]).toEqual([
    { x: 1.5, y: 1.5 },
    { x: 3.5, y: 1.5 },
  ]);
});

test("a debug shape at Pac-Man's column and row is drawn on him", () => {
  const scene = halfway([ROOM], [0, null]);
  const [y, x] = scene.from.pacman_pos;
  expect(view.locate(scene.from, { x, y })).toEqual(pacmanAt(scene));
});
