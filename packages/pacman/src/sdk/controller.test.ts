import { Readable } from "node:stream";
import { ReplayCursor } from "@agon/core";
import { expect, test } from "vitest";
import { greedy } from "../bots/index.ts";
import { encodeAction, greeting, judgeText } from "../contest/index.ts";
import { Controller, pacman, playMatch } from "../index.ts";

test.for([
  [0, "pacman", "saiblo-2025"],
  [1, "pacman", "standard"],
  [0, "ghosts", "standard"],
  [1, "ghosts", "saiblo-2025"],
])("as player %i and %s under %s, it keeps step with the judge", async ([player, role, ruleset]) => {
  const { replay } = await playMatch(pacman, [greedy, greedy], { seed: 2, config: { ruleset } });
  const cursor = new ReplayCursor(pacman, replay);
  const end = replay.steps.length;
  const texts = Array.from({ length: end + 1 }, (_, frame) =>
    judgeText(player, cursor.observe(frame, 0), { isOver: frame === end }),
  );
  const chunks = (greeting(player) + texts.join("")).match(/.{1,1000}/gs).map((chunk) => Buffer.from(chunk));
  const moves = replay.steps.map(({ actions }) => [actions[role === "pacman" ? 0 : 1]].flat());

  const written = [];
  const output = { write: (bytes) => written.push(bytes) };
  await new Controller({ role, ruleset, input: Readable.from(chunks), output }).run((env) => {
    const ruled = (seen) => JSON.stringify({ ...seen, events: null });
    expect(ruled(env.gameState())).toBe(ruled(cursor.observe(written.length, 0)));
    env.step(1, [1, 1, 1]);
    return moves[written.length];
  });
  expect(written).toEqual(moves.map((move) => encodeAction(role, move)));
});

test("a wrong greeting or answer is named", async () => {
  const run = (text, ai) =>
    new Controller({ role: "ghosts", input: Readable.from([text]), output: { write() {} } }).run(ai);
  const level = judgeText(0, pacman.observe(pacman.create({ ruleset: "saiblo-2025" }, 1), 0));
  await expect(run("hello\n")).rejects.toThrow("must begin with 0 or 1");
  await expect(run(`0\n${level}`, () => [4])).rejects.toThrow("must return three moves from 0 to 4, not [4]");
});
