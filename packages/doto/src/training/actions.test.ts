import { describe, expect, test } from "vitest";
import { smallMap } from "../../test/small-map.ts";
import { noOrders } from "../actions.ts";
import { packAction } from "../engine/packed.ts";
import { doto } from "../index.ts";
import { training } from "./index.ts";

// Seat 0's hero stands at (19.5, 5.5), just left of a wall, and seat 1's at (30.5, 5.5).
const start = (rules = {}) => doto.create({ map: smallMap(), rules }, 0);
const ordersOf = (given) => ({
  ...noOrders(1),
  ...Object.fromEntries(Object.entries(given).map(([key, order]) => [key, [order]])),
});

describe("the nearest numbers", () => {
  function numbersOf(action, seat = 0) {
    const state = start();
    const numbers = new Int32Array(5).fill(-1);
    expect(training.codec(state, seat).encodeAction(state, action, numbers, 0)).toBe(true);
    return [...numbers];
  }

  test.for([
    ["a step", { move: [19.45, 6] }, [5, 0, 0, 0, 0]],
    ["a tiny step", { move: [19.5, 5.6] }, [0, 0, 0, 0, 0]],
    ["a step whose heading ends in a wall", { move: [19.9, 5.55] }, [3, 0, 0, 0, 0]],
    ["a step that is too long", { move: [19.5, 9] }, [0, 0, 0, 0, 0]],
    ["a flash", { move: [36, 6], flash: true }, [1, 1, 0, 0, 0]],
    ["a short flash", { move: [19.5, 9], flash: true }, [5, 0, 0, 0, 0]],
    ["a shot at the enemy", { shoot: [30.5, 5.9] }, [0, 0, 17, 0, 0]],
    ["a shot elsewhere", { shoot: [19, 25] }, [0, 0, 5, 0, 0]],
    ["a meteor on the enemy", { meteor: [31, 5] }, [0, 0, 0, 17, 0]],
    ["a meteor elsewhere", { meteor: [5, 6] }, [0, 0, 0, 9, 1]],
    ["a meteor out of reach", { meteor: [40, 30] }, [0, 0, 0, 0, 0]],
    ["one malformed order", { move: [19.5, 6], shoot: [Number.NaN, 0] }, [0, 0, 0, 0, 0]],
  ])("to %s", ([, given, expected]) => {
    expect(numbersOf(ordersOf(given))).toEqual(expected);
    expect(numbersOf(packAction(ordersOf(given)))).toEqual(expected);
  });

  test("to no action", () => expect(numbersOf(null)).toEqual([0, 0, 0, 0, 0]));

  test("are in the seat's turned view", () => expect(numbersOf(ordersOf({ move: [30.5, 6] }), 1)[0]).toBe(13));
});

describe("the mask", () => {
  /** For each of the hero's numbers, its masked choices. */
  function masked(state) {
    const codec = training.codec(state, 0);
    const flags = new Uint8Array(59);
    codec.writeMask(state, flags, 0);
    const rest = [...flags];
    return codec.layout.choices.map((count) => rest.splice(0, count).flatMap((flag, choice) => (flag ? [] : [choice])));
  }
  const counts = (state) => masked(state).map(({ length }) => length);

  test("leaves out a heading if neither a step nor a flash can land there", () => {
    expect(masked(start())).toEqual([[16], [], [], [], []]);
    expect(masked(start({ human_flash_number: 0 }))).toEqual([[1, 2, 16], [1], [], [], []]);
  });

  test("leaves out a meteor at an enemy that no move brings within reach", () => {
    expect(masked(start({ meteor_distance: 5 }))[3]).toEqual([]);
    expect(masked(start({ meteor_distance: 5, human_flash_number: 0 }))[3]).toEqual([17]);
  });

  test("leaves out skills that are cooling down", () => {
    const state = start();
    doto.step(state, [ordersOf({ move: [10, 10], flash: true, shoot: [1, 1], meteor: [1, 1] }), null]);
    expect(counts(state)).toEqual([0, 1, 17, 17, 3]);
  });

  test("leaves a dead hero no order", () => {
    const state = start({ frames_of_invincible: 0, meteor_delay: 1 });
    for (let frame = 0; frame < 2; frame++) doto.step(state, [null, ordersOf({ meteor: [19.5, 5.5] })]);
    expect(counts(state)).toEqual([16, 1, 17, 17, 3]);
  });
});
