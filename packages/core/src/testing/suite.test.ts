import { expect, test } from "vitest";
import { dice, race } from "../../test/race.ts";
import { defineBot } from "../match/agent.ts";
import { gameProperties } from "./index.ts";

function failuresOf(game, bot = dice) {
  return gameProperties(game, { configs: [{ steps: 20 }], bots: [bot], maxSteps: 20 }).flatMap(({ name, run }) => {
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

test.for([
  ["a sound one", () => ({ act: ({ step }) => step % 2 }), 0],
  ["one that plays otherwise in one seat", (_, seat) => ({ act: ({ step }) => (step + seat) % 2 }), 1],
  ["one that counts its own turns", (_, __, ___, turns = 0) => ({ act: () => turns++ % 2 }), 1],
  ["one that changes the state", () => ({ act: (state) => Object.assign(state, { scores: [9, 9] }).step % 2 }), 1],
])("the property about state agents judges %s", ([, createStateAgent, failures]) => {
  const bot = defineBot("odd steps", () => ({ act: ({ step }) => step % 2 }), createStateAgent);
  expect(failuresOf(race, bot)).toEqual(Array(failures).fill(expect.stringContaining("state agent")));
});
