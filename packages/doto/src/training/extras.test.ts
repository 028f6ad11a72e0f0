import { expect, test } from "vitest";
import { smallMap } from "../../test/small-map.ts";
import { training, VectorEnv } from "./index.ts";

// Seat 1 sees the field turned.
test.for([
  [0, "enemy", [11, 0]],
  [0, "crystal", [15, 10]],
  [0, "bonus", [0.5, 21.5]],
  [0, "home", [-14, 10]],
  [1, "enemy", [11, 0]],
  [1, "crystal", [25, -10]],
  [1, "home", [-4, -10]],
])("for seat %i, the %s lies at %j from its hero", ([seat, goal, offset]) => {
  const env = new VectorEnv(training, { config: { map: smallMap() }, extras: true });
  env.reset();
  const { layout, observation } = env.learners[seat];
  const feature = (field) => observation.features[layout.features.indexOf(`hero_0_${goal}_${field}`)];
  const gap = 20 / feature("nearness") - 20;
  expect([gap * feature("dx"), gap * feature("dy")]).toEqual(offset.map((length) => expect.closeTo(length, 3)));
});
