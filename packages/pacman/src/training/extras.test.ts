import { expect, test } from "vitest";
import { level } from "../levels/pictures.fixture.ts";
import { training, VectorEnv } from "./index.ts";

const PICTURE = ["A...5", ".###.", "B#P.2", ".#.##", "@..#C"];

/** The moves that begin a shortest walk, and its length. */
function route(seat, name) {
  const env = new VectorEnv(training, { config: { levels: [level(PICTURE)] }, extras: true });
  env.reset();
  const { layout, observation } = env.learners[seat];
  const feature = (field) => observation.features[layout.features.indexOf(`${name}_${field}`)];
  const moves = ["up", "left", "down", "right"].filter((move) => feature(move) === 1);
  return [moves, Math.round(4 / feature("nearness") - 4)];
}

test.for([
  [0, "to_bean", ["right"], 2],
  [0, "to_magnet_bean", ["right"], 4],
  [0, "to_shield_bean", [], Infinity],
  [0, "to_portal", ["down"], 4],
  [0, "to_near_ghost_0", ["down"], 6],
  [0, "to_near_ghost_1", ["down", "right"], 8],
  [0, "to_near_ghost_2", [], Infinity],
  [1, "from_ghost_0", ["down", "right"], 8],
  [1, "from_ghost_1", ["down"], 6],
  [1, "from_ghost_2", [], Infinity],
])("for seat %i, the route %s begins %j and is %d long", ([seat, name, ...expected]) => {
  expect(route(seat, name)).toEqual(expected);
});
