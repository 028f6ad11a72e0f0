import { expect, test } from "vitest";
import { smallMap } from "../../test/small-map.ts";
import { doto, noOrders } from "../index.ts";
import { view } from "./index.ts";

/** Seat 0 under a person's hands. Its hero starts just left of the wall, and no order may be refused. */
function seated(changes = {}, rules = {}) {
  const state = doto.create({ map: smallMap(changes), rules }, 0);
  const briefing = doto.briefing(state, 0);
  const controls = view.controls(briefing, 0, 1);
  const seen = () => doto.observe(state, 0);
  function turn(keys = [], suggestion = null) {
    controls.see(seen());
    const action = controls.take(new Set(keys), suggestion);
    expect(doto.refusals(state, 0, action)).toEqual([]);
    doto.step(state, [action, null]);
    return action;
  }
  return { briefing, controls, turn, seen };
}

const near = (x, y) => [expect.closeTo(x, 2), expect.closeTo(y, 2)];
const NONE = [-1, -1];

test.for([
  [["KeyA"], near(19.3, 5.5)],
  [["ArrowUp", "ArrowLeft"], near(19.476, 5.076)],
  [["KeyD", "KeyS"], near(19.9, 6.1)],
  [["KeyD"], NONE],
  [["KeyW", "KeyS"], NONE],
])("the keys %j move at full speed, or along the wall", ([keys, move]) => {
  expect(seated({ birth_places: [[[19.9, 5.5]], [[30.5, 5.5]]] }).turn(keys).move).toEqual([move]);
});

test("a meteor and a flash go as far towards the pointer as they can", () => {
  const { controls, turn } = seated({}, { meteor_distance: 10 });
  controls.point({ x: 19.5, y: 100 }, "secondary");
  expect(turn().meteor).toEqual([near(19.5, 15.5)]);
  controls.point({ x: -50, y: 5.5 });
  expect(turn(["KeyF"])).toMatchObject({ move: [near(0, 5.5)], flash: [true] });
  expect(turn(["KeyF", "KeyE", "KeyS"])).toMatchObject({ move: [near(0, 6.1)], flash: [false], meteor: [NONE] });
});

test("a click that comes early fires once, when the fireball is ready", () => {
  const { controls, turn } = seated();
  controls.point({ x: 5, y: 5.5 }, "primary");
  expect(turn().shoot).toEqual([near(5, 5.5)]);
  controls.point({ x: 5, y: 9 }, "primary");
  const shots = Array.from({ length: 25 }, () => turn().shoot[0]);
  expect(shots).toEqual(Array(25).fill(NONE).with(9, near(5, 9)));
});

test("the keyboard alone aims at the nearest foe, and flashes ahead", () => {
  const { controls, turn } = seated({ birth_places: [[[10.5, 5.5]], [[30.5, 5.5]]] });
  controls.point({ x: 1, y: 1 });
  expect(turn(["KeyS", "KeyJ", "KeyK", "KeyL"])).toEqual({
    move: [near(10.5, 25.5)],
    shoot: [near(30.5, 5.5)],
    meteor: [near(30.5, 5.5)],
    flash: [true],
  });
});

test("the assistant keeps every hero but the chosen one, which the view follows", () => {
  const births = (x) => [5.5, 9.5].map((y) => [x, y]);
  const { briefing, controls, turn, seen } = seated({ human_number: 2, birth_places: [births(10), births(30)] });
  const suggestion = { ...noOrders(2), move: births(10.5) };
  expect(turn([], suggestion).move).toEqual([NONE, [10.5, 9.5]]);
  controls.press("KeyQ");
  expect(turn([], suggestion).move).toEqual([[10.5, 5.5], NONE]);
  expect(controls.focus({ briefing, from: seen(), to: seen(), fraction: 0, pixel: 1 })).toEqual({ x: 10.5, y: 9.5 });
});

test("the view glides with a step, and does not slide along a flash", () => {
  const { briefing, controls, turn, seen } = seated();
  const halfway = (keys) => {
    const from = seen();
    turn(keys);
    return controls.focus({ briefing, from, to: seen(), fraction: 0.5, pixel: 1 }).y;
  };
  expect(halfway(["KeyS"])).toBeCloseTo(5.8);
  expect(halfway(["KeyL"])).toBeCloseTo(6.1);
});
