import { expect, test } from "vitest";
import { greedy } from "../bots/index.ts";
import { PacmanEnv, pacman, playMatch } from "../index.ts";
import { level } from "../levels/pictures.fixture.ts";

test.for(["standard", "saiblo-2025"])(
  "under %s, it plays the match of its seed, and its points add up",
  async (ruleset) => {
    const { replay, result } = await playMatch(pacman, [() => 1, greedy], { seed: 7, config: { ruleset } });
    const env = new PacmanEnv({ ruleset }, 7);
    const totals = [0, 0];
    let isBetweenLevels = true;
    for (const { actions } of replay.steps) {
      if (isBetweenLevels) env.reset();
      const [line, pacmanPoints, ghostPoints, levelEnded] = env.step(...actions);
      totals[0] += pacmanPoints;
      totals[1] += ghostPoints[0] + ghostPoints[1] + ghostPoints[2];
      expect([line.score, [env.pacman_score, env.ghosts_score]]).toEqual([totals, totals]);
      isBetweenLevels = levelEnded;
    }
    expect(totals).toEqual(result.scores);
    expect(() => env.reset()).toThrow("level 3 is the last");
    expect(env.reset("local").level).toBe(1);
    expect(env.board).not.toEqual(replay.header.config.levels[0].board);
  },
);

function started() {
  const env = new PacmanEnv({ levels: [level(["P2.B", "A@..", "....", "C..."])] });
  env.reset();
  return env;
}

test("a clone goes its own way, and a level that has ended stands still", () => {
  const env = started();
  const copy = env.clone();
  expect(copy.step(4, [0, 0, 0]).slice(1)).toEqual([31, [0, 0, 0], true, true]);
  expect(copy.step(4, [0, 0, 0]).slice(1)).toEqual([0, [0, 0, 0], true, true]);
  expect([copy.round, copy.pacman_pos, copy.board[4][2]]).toEqual([1, [4, 2], 1]);
  expect([env.round, env.pacman_pos, env.board[4][2]]).toEqual([0, [4, 1], 2]);
});

test("a catch is the catcher's, and both renderings show it", () => {
  const env = started();
  expect(env.step(0, [1, 1, 0]).slice(1, 3)).toEqual([-20, [30, 0, 0]]);
  expect(env.render()).toMatchObject({
    events: [0],
    ghosts_step_block: {
      1: [
        [4, 4],
        [-195, -196],
      ],
    },
  });
  expect(env.render("local").split("\n")[1]).toBe("██G0 ·  G1██");
});

test("aiReset takes JSON text, and a position from the middle of a level", () => {
  const [line] = started().step(0, [0, 0, 0]);
  const env = new PacmanEnv();
  const ghosts = [
    [4, 2],
    [4, 2],
    [2, 2],
  ];
  env.aiReset(JSON.stringify({ ...line, ghosts_coord: ghosts, score: [5, 6] }));
  expect(env.gameState()).toMatchObject({
    round: 0,
    board: line.board,
    ghosts_pos: ghosts,
    pacman_score: 5,
    ghosts_score: 6,
  });
  expect(() => env.aiReset({ ...line, pacman_coord: [0, 1] })).toThrow("pacman_coord: the cell [0, 1] is a wall");
});

test("misuse is named", () => {
  expect(() => new PacmanEnv().step(0, [0, 0, 0])).toThrow("reset the environment first");
  expect(() => started().step(5, [0, 0, 0])).toThrow("from 0 to 4, not 5");
  expect(() => started().step(0, [0, 0])).toThrow("three moves");
});
