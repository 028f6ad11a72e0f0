import { expect, test } from "vitest";
import { dice, race } from "../../test/race.ts";
import { gameProperties } from "./index.ts";

function failuresOf(game) {
  return gameProperties(game, { configs: [{ steps: 20 }], bots: [dice], maxSteps: 20 }).flatMap(({ name, run }) => {
    try {
      run();
      return [];
    } catch {
      return [name];
    }
  });
}

test("a sound game passes", () => expect(failuresOf(race)).toEqual([]));

let matchesMade = 0;

test.for([
  ["the same seed", { create: (config) => ({ ...race.create(config), scores: [matchesMade++, 0] }) }],
  ["a clone", { clone: (state, into = {}) => Object.assign(into, state) }],
  ["stateFrom", { stateFrom: ({ steps }, { step }) => ({ steps, step, scores: [0, 0] }) }],
  ["observations", { observe: ({ step, scores }) => ({ step, scores }) }],
  ["observations", { observe: ({ step, scores }) => ({ step, scores: Int32Array.from(scores) }) }],
  [
    "no action",
    {
      step: (state, actions) =>
        race.step(
          state,
          actions.map((action) => action.valueOf()),
        ),
    },
  ],
  ["every match", { step() {} }],
  ["every match", { checksum: () => 0 }],
])("a flaw is caught by the property about %s: %#", ([property, flaw]) => {
  expect(failuresOf({ ...race, ...flaw })).toContainEqual(expect.stringContaining(property));
});
