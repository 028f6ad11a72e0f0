import { race } from "./race.ts";

const SIDE = 3;

/** The runner goes round the cells of a grid, one for each step. It may never play a 0. */
export const raceTraining = {
  game: race,
  takesTurns: false,
  reasons: ["time"],
  codec: (_, seat) => ({
    layout: { grid: { rows: SIDE, columns: SIDE, codes: 3 }, features: ["score"], choices: [10], hasMask: false },
    encode(state, { grid, features }, row) {
      grid.fill(0, row * SIDE * SIDE, (row + 1) * SIDE * SIDE);
      grid[row * SIDE * SIDE + (state.step % (SIDE * SIDE))] = 1;
      features[row] = state.scores[seat] / 64;
    },
    decode: (_state, numbers, at) => numbers[at],
    encodeAction(_state, action, numbers, at) {
      numbers[at] = action;
      return Number.isInteger(action);
    },
    writeMask: (_state, flags, at) => flags.fill(1, at, at + 10).fill(0, at, at + 1),
    centres: { count: 1, outside: 2, cellOf: (state) => state.step % (SIDE * SIDE) },
    placements: { names: ["gain"], write: (_state, into, at) => into.set([...Array(10).keys()], at) },
  }),
};

/** Every learner plays its own number in all the matches. */
export function play(env, ...numbers) {
  for (const [index, { actions }] of env.learners.entries()) actions.fill(numbers[index]);
  return env.step();
}
