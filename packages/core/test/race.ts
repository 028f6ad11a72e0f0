import { z } from "zod";
import { Checksum, configObject, defineBot, integerIn, Random, rankScores, validate } from "../src/index.ts";

const config = configObject({ steps: integerIn(1, 1000).default(5), seats: integerIn(1, 4).default(2) });
const observation = z.object({ step: z.int(), scores: z.array(z.int()) });
const isOver = (state) => state.step === state.steps;

/** The smallest game that has every part: in each step, every seat adds a digit to its score. */
export const race = {
  id: "race",
  title: "Race",
  rulesVersion: 1,
  schemas: { config, action: z.int(), observation, briefing: z.object({ steps: z.int() }) },
  frameRate: 20,
  timeControl: { per: "turn", limit_ms: 1000, on_miss: "forfeit" },
  realtimeRate: () => 20,
  resolve: (given) => validate(config, given),
  create(given) {
    const { steps, seats } = validate(config, given);
    return { steps, step: 0, scores: Array(seats).fill(0) };
  },
  seats: (state) => state.scores.map((_, team) => ({ role: "runner", team })),
  briefing: ({ steps }) => ({ steps }),
  seatsToAct: (state) => (isOver(state) ? [] : state.scores.map((_, seat) => seat)),
  observe: ({ step, scores }) => ({ step, scores: [...scores] }),
  step(state, actions) {
    if (isOver(state)) return;
    for (const [seat, action] of actions.entries()) {
      if (Number.isInteger(action) && action > 0 && action < 10) state.scores[seat] += action;
    }
    state.step++;
  },
  refusals: () => [],
  outcome: (state) =>
    isOver(state) ? { scores: [...state.scores], ranks: rankScores(state.scores), reason: "time" } : null,
  score: (state, seat) => state.scores[seat],
  checksum: (state) => new Checksum().add(state.step).addAll(state.scores).value,
  clone: (state, into = {}) => Object.assign(into, structuredClone(state)),
  stateFrom: ({ steps }, seen) => ({ steps, ...structuredClone(seen) }),
};

export const dice = defineBot("dice", ({ bot_seed }) => {
  const random = Random.fromSeed(bot_seed);
  return { act: () => random.between(1, 6) };
});
