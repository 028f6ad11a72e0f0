import { trainingProperties } from "@agon/core/testing";
import { describe, expect, test } from "vitest";
import { greedy, random } from "../bots/index.ts";
import { pacman, playMatch } from "../index.ts";
import { level } from "../levels/pictures.fixture.ts";
import { policyBot, training, VectorEnv } from "./index.ts";

const TINY = ["P2A", ".@.", "B.C"];
const HUGE = ["P2A".padEnd(41, "."), ".@.".padEnd(41, "."), "B.C".padEnd(41, "2"), ...Array(38).fill(".".repeat(41))];

describe("as any training", () => {
  const configs = [{ ruleset: "saiblo-2025" }, { levels: [level(TINY), level(HUGE)] }];
  // Pac-Man hides a ghost, and a later ghost an earlier one.
  const showsPiece = (code, seat, piece) => code === 10 || (seat === 1 && code >= 11 + piece);
  for (const { name, run } of trainingProperties(training, { configs, opponent: greedy, showsPiece })) test(name, run);
});

test("the grid is each level's board, padded with walls, under the portal and the walkers", () => {
  const env = new VectorEnv(training);
  const sizes = new Set();
  for (env.reset({ seed: 4 }); !env.endings.ended[0]; env.step()) {
    const seen = pacman.observe(env.state(0), 0);
    if (seen.round % 100 !== 0) continue;
    const cells = Array.from({ length: 38 }, (_, row) =>
      Array.from({ length: 38 }, (_, col) => seen.board[row]?.[col] ?? 0),
    );
    const marks = [
      [seen.portal_coord, 9],
      ...seen.ghosts_pos.map((place, ghost) => [place, 11 + ghost]),
      [seen.pacman_pos, 10],
    ];
    for (const [[row, col], code] of marks) if (row >= 0) cells[row][col] = code;
    expect([...env.learners[1].observation.grid]).toEqual(cells.flat());
    sizes.add(seen.board_size);
  }
  expect([...sizes]).toEqual([38, 29, 18]);
});

test.for([3, 5, 6, 7, 14, 15])("a picture of side %i is padded with walls alone", (side) => {
  const picture = Array.from({ length: side }, (_, row) => (TINY[row] ?? "").padEnd(side, "2"));
  const env = new VectorEnv(training, { config: { levels: [level(picture)] } });
  env.reset();
  const { board } = pacman.observe(env.state(0), 0);
  const { grid } = env.learners[0].observation;
  const differing = [...grid].filter((code, cell) => code !== (board[Math.floor(cell / 38)]?.[cell % 38] ?? 0));
  expect(differing.filter((code) => code !== 9).sort()).toEqual([10, 11, 12, 13]);
});

test("Pac-Man gives one number, and the ghosts one each", () => {
  const env = new VectorEnv(training);
  env.reset();
  env.learners[0].actions.set([2]);
  env.learners[1].actions.set([1, 3, 4]);
  env.step();
  expect(pacman.observe(env.state(0), 0).last_actions).toEqual([2, [1, 3, 4]]);
});

test("a policy that meets a level beyond its grid is told to give the config", async () => {
  const config = { levels: [level(TINY), level(HUGE)] };
  const { result } = await playMatch(pacman, [policyBot(training, () => 4), random], { config, seed: 1 });
  expect(result.seats[0].message).toContain("level 2 has 43 rows, and the grid 38. Give the config of a training");
});
