import { expect, test } from "vitest";
import { Turns } from "./turns.ts";

let id = 0;
const jobs = (kind, owner, count) => Array.from({ length: count }, () => ({ kind, owner, id: ++id }));

function order(waiting, count) {
  const turns = new Turns();
  return Array.from({ length: count }, () => turns.take(waiting, []));
}

test("a team that floods the queue delays another by one job", () => {
  const taken = order([...jobs("practice", 1, 100), ...jobs("practice", 2, 2)], 5);
  expect(taken.map(({ owner }) => owner)).toEqual([1, 2, 1, 2, 1]);
});

test("checks come first, and the ladder has a third of the matches while students wait", () => {
  const taken = order([...jobs("ladder", 1, 50), ...jobs("practice", 1, 50), ...jobs("checks", 2, 3)], 33);
  expect(taken.slice(0, 3).map(({ kind }) => kind)).toEqual(["checks", "checks", "checks"]);
  expect(taken.filter(({ kind }) => kind === "ladder")).toHaveLength(10);
});

test("a team's checks go one at a time, in the order of their receipt", () => {
  const [first, second] = jobs("checks", 1, 2);
  const [turns, waiting] = [new Turns(), [first, second]];
  expect(turns.take(waiting, [])).toBe(first);
  expect(turns.take(waiting, [first])).toBeUndefined();
  expect(turns.take(waiting, [])).toBe(second);
});
