import { expect, test } from "vitest";
import { pacman } from "../index.ts";
import { level } from "../levels/pictures.fixture.ts";
import { view } from "./index.ts";

const MAZE = level(["2@.#A", "##.#.", "P...B", "####.", "2...C"]);

/** Plays a step for each entry, after pressing its keys, and gives the seat's actions. */
function play(seat, presses, { people = 1, suggestion = null, other = () => null, held = [] } = {}) {
  const state = pacman.create({ levels: [MAZE] }, 0);
  const controls = view.controls(pacman.briefing(state, seat), 0, people);
  return presses.map((keys, step) => {
    controls.see(pacman.observe(state, seat));
    for (const key of keys.split(" ")) controls.press(key);
    const action = controls.take(new Set(held), suggestion);
    pacman.step(state, seat === 0 ? [action, other(step)] : [other(step), action]);
    return action;
  });
}

test("Pac-Man keeps going, takes a turn at the next opening, and rests at a wall", () => {
  expect(play(0, ["", "ArrowRight", "ArrowUp", "", "", ""])).toEqual([0, 4, 4, 1, 1, 0]);
});

test("he stops on request, and a key that is already down starts him", () => {
  expect(play(0, ["KeyD", "Space", ""])).toEqual([4, 0, 0]);
  expect(play(0, ["", ""], { held: ["KeyD"] })).toEqual([4, 4]);
});

test("after a catch he waits for a key", () => {
  // He meets the second ghost head on, and is put back where the way to the right is free.
  expect(play(0, ["KeyD", "", "", "KeyD"], { other: () => [0, 2, 0] })).toEqual([4, 4, 0, 4]);
});

test("the person steers one ghost and the assistant the rest, and a ghost that is taken over goes on", () => {
  expect(play(1, ["", "KeyS", "Digit3", "Space"], { suggestion: [3, 1, 2] })).toEqual([
    [0, 1, 2],
    [3, 1, 2],
    [3, 1, 2],
    [3, 1, 0],
  ]);
  expect(play(1, ["Digit2 ArrowLeft"])).toEqual([[0, 2, 0]]);
});

test("on a shared keyboard each side hears only its own keys", () => {
  expect(play(0, ["KeyD", "ArrowRight"], { people: 2 })).toEqual([0, 4]);
  expect(play(1, ["ArrowDown", "KeyS"], { people: 2 }).map(([first]) => first)).toEqual([0, 3]);
});
