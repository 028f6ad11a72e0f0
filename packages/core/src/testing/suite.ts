import fc from "fast-check";
import type { Game } from "../contracts/game.ts";
import { preview } from "../input/error.ts";
import { validate } from "../input/schema.ts";
import { isRecord } from "../input/text.ts";
import type { LocalBot } from "../match/agent.ts";
import type { Random } from "../random/random.ts";
import { Playout } from "./playout.ts";

export interface SuiteOptions {
  /** Short matches that differ as much as the game allows. Every property is tried on each. */
  readonly configs: readonly unknown[];
  /** Bots that answer at once. Each seat is given one of them at random. */
  readonly bots: readonly LocalBot[];
  /** The most steps that any of the configs may take. */
  readonly maxSteps: number;
  /** Matches for each config and property. */
  readonly runs?: number;
  /** Whether hidden randomness acted in the step between two observations, so that a forward model may differ. */
  chanceActed?(before: unknown, after: unknown): boolean;
}

type Check = (open: (config?: unknown) => Playout, options: SuiteOptions) => void;

const SUITE_SEED = 20_220_331;
/** The mean life of an agent that is made in mid-match. */
const LATE_AGENT_STEPS = 20;

/** A packed action has numbers for its flags. */
const flagsAsNumbers = (_: string, value: unknown): unknown => (typeof value === "boolean" ? Number(value) : value);
const HOSTILE_VALUES: readonly unknown[] = [
  ...[undefined, null, Number.NaN, Infinity, -Infinity, -1, 0.5, 1e300, 2 ** 32, "1", true, [], {}],
  ...fc.sample(fc.anything({ maxDepth: 2 }), { seed: SUITE_SEED, numRuns: 40 }),
];

function ensure(holds: boolean, claim: string, playout: Playout): void {
  if (!holds) throw new Error(`after ${playout.stepCount} steps, it is not true that ${claim}`);
}

function isPlainJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
  if (Array.isArray(value)) return Array.from(value).every(isPlainJson);
  if (isRecord(value))
    return Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(isPlainJson);
  return value === null || typeof value === "string" || typeof value === "boolean";
}

/** Overwrites every part of a value, as a careless bot might. */
function spoil(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    spoil(part);
    Reflect.set(value, key, 7);
  }
}

/** A copy of an action with one part, at any depth, made wrong. */
function corrupt(action: unknown, random: Random): unknown {
  const parts = typeof action === "object" && action !== null ? Object.entries(action) : [];
  if (parts.length === 0 || random.below(5) === 0) return random.pick(HOSTILE_VALUES);
  const [key, part] = random.pick(parts);
  if (!Array.isArray(action)) return { ...(action as object), [key]: corrupt(part, random) };
  return random.below(5) === 0 ? action.slice(1) : action.with(Number(key), corrupt(part, random));
}

const CHECKS: Record<string, Check> = {
  "the same seed gives the same match, also from the resolved config": (open) => {
    const first = open();
    const resolved: unknown = first.game.resolve(first.config, first.seed, first.seats.length);
    ensure(isPlainJson(resolved), "the resolved config is plain JSON", first);
    const twins = [open().state, open(resolved).state];
    const agree = (): boolean => twins.every((twin) => first.snapshot(twin) === first.snapshot());
    for (const actions of first.steps()) {
      ensure(agree(), "two matches of one seed agree", first);
      for (const twin of twins) first.game.step(twin, actions);
    }
    ensure(agree(), "two matches of one seed end alike", first);
  },

  "a clone is independent": (open) => {
    const playout = open();
    const { game, state } = playout;
    const reused = game.clone(state);
    let stepped: string[] = [];
    for (const actions of playout.steps()) {
      const before = playout.snapshot();
      const clones = [game.clone(state), game.clone(state, reused)];
      ensure(clones[1] === reused, "clone returns the state that it was given to reuse", playout);
      ensure(
        [...stepped, ...clones.map((clone) => playout.snapshot(clone))].every((seen) => seen === before),
        "clones equal the original and play on like it",
        playout,
      );
      for (const clone of clones) game.step(clone, actions);
      stepped = clones.map((clone) => playout.snapshot(clone));
      game.step(reused, actions);
      ensure(playout.snapshot() === before, "stepping a clone leaves the original alone", playout);
    }
  },

  "stateFrom reproduces the observation, and plays on like the true state": (open, { chanceActed }) => {
    const playout = open();
    const { game, state, random } = playout;
    const modelFor = (seat: number): unknown => {
      const model = game.stateFrom(game.briefing(state, seat), game.observe(state, seat), random.uint32());
      ensure(sameView(model, state, seat), "the model shows what the seat saw", playout);
      ensure(
        String(game.seatsToAct(model)) === String(game.seatsToAct(state)),
        "the model waits for the same seats",
        playout,
      );
      return model;
    };
    const sameView = (a: unknown, b: unknown, seat: number): boolean =>
      JSON.stringify(game.observe(a, seat)) === JSON.stringify(game.observe(b, seat));
    for (const actions of playout.steps()) {
      const seat = random.pick(playout.seats);
      const [model, truth] = [modelFor(seat), game.clone(state)];
      game.step(model, actions);
      game.step(truth, actions);
      const before = game.observe(state, seat);
      if ([model, truth].some((after) => chanceActed?.(before, game.observe(after, seat)))) continue;
      ensure(sameView(model, truth, seat), "the model plays on like the true state", playout);
    }
    for (const seat of playout.seats) modelFor(seat);
  },

  "the legal actions are distinct and well-formed, and a seat that is not to act has none": (open) => {
    const playout = open();
    const { game, state } = playout;
    const inspect = (seat: number): void => {
      const actions = game.legalActions?.(state, seat);
      if (!actions) return;
      ensure(actions.length > 0 === game.seatsToAct(state).includes(seat), "only a seat to act has actions", playout);
      const json = actions.map((action) => JSON.stringify(action));
      ensure(new Set(json).size === json.length, "no action is listed twice", playout);
      const isLegal = (action: unknown): boolean =>
        game.schemas.action.safeParse(action).success && !game.refusals(state, seat, action).some((one) => one.illegal);
      ensure(actions.length === 0 || isLegal(playout.random.pick(actions)), "a listed action is legal", playout);
      spoil(actions);
      ensure(JSON.stringify(game.legalActions?.(state, seat)) === `[${json}]`, "the list is fresh", playout);
    };
    for (const _ of playout.steps()) inspect(playout.random.pick(playout.seats));
    for (const seat of playout.seats) inspect(seat);
  },

  "observations are fresh plain JSON, and fit their schema": (open) => {
    const playout = open();
    const { game, state } = playout;
    const inspect = (what: "briefing" | "observation", get: () => unknown): void => {
      const value = get();
      const json = JSON.stringify(value);
      ensure(isPlainJson(value), `the ${what} is plain JSON`, playout);
      validate(game.schemas[what], value);
      spoil(value);
      ensure(JSON.stringify(get()) === json, `spoiling the ${what} leaves the state alone`, playout);
    };
    for (const seat of playout.seats) inspect("briefing", () => game.briefing(state, seat));
    for (const actions of playout.steps()) {
      const seat = playout.random.pick(playout.seats);
      inspect("observation", () => game.observe(state, seat));
      if (actions[seat] !== null) validate(game.schemas.action, actions[seat]);
    }
    for (const seat of playout.seats) inspect("observation", () => game.observe(state, seat));
  },

  "a bot's state agent plays as its agent does, and leaves the state alone": (open, { bots }) => {
    const playout = open();
    const { game, state, random } = playout;
    const createTwins = () =>
      playout.seats.flatMap((seat) =>
        bots.flatMap((bot) => {
          const seed = random.uint32();
          const stateAgent = bot.createStateAgent?.(state, seat, seed);
          return stateAgent ? [{ name: bot.name, seat, stateAgent, agent: playout.agentOf(bot, seat, seed) }] : [];
        }),
      );
    const fromStart = createTwins();
    // These join in mid-match, and are asked in some turns only.
    let late: typeof fromStart = [];
    for (const _ of playout.steps()) {
      const before = playout.snapshot();
      if (random.below(LATE_AGENT_STEPS) === 0) late = createTwins();
      for (const { name, seat, agent, stateAgent } of [...fromStart, ...late.filter(() => random.below(2) === 0)]) {
        if (!game.seatsToAct(state).includes(seat)) continue;
        const answers = [agent.act(game.observe(state, seat), playout.turn), stateAgent.act(state)];
        const replacer = answers[1] instanceof Float64Array ? flagsAsNumbers : undefined;
        const [expected, actual] = answers.map((answer) =>
          JSON.stringify(game.normaliseAction?.(seat, answer) ?? answer, replacer),
        );
        ensure(actual === expected, `${name} plays ${expected} on the state in seat ${seat}, not ${actual}`, playout);
      }
      ensure(playout.snapshot() === before, "a state agent leaves the state alone", playout);
    }
  },

  "no action makes step throw, or leaves the state unsound": (open) => {
    const playout = open();
    const { game, state, random } = playout;
    for (const actions of playout.steps()) {
      const hostile = actions.map((action) => corrupt(action, random));
      const victim = game.clone(state);
      for (const seat of game.seatsToAct(state)) game.refusals(victim, seat, hostile[seat]);
      ensure(game.checksum(victim) === game.checksum(state), "refusals leaves the state alone", playout);
      game.step(victim, hostile);
      const observation = game.observe(victim, random.pick(playout.seats));
      const isSound = isPlainJson(observation) && game.schemas.observation.safeParse(observation).success;
      ensure(isSound, `the state is sound after ${preview(hostile, 200)}`, playout);
    }
  },

  "every match ends, with an outcome that stays": (open) => {
    const playout = open();
    const { game, state, seats } = playout;
    const checksums = new Set([game.checksum(state)]);
    let lastActions: unknown[] = [];
    for (lastActions of playout.steps()) {
      ensure(game.outcome(state) === null, "a running match has no outcome", playout);
      checksums.add(game.checksum(state));
    }
    const { scores = [], ranks = [] } = game.outcome(state) ?? {};
    ensure(
      scores.length === seats.length && ranks.length === seats.length,
      "each seat has a score and a rank",
      playout,
    );
    ensure(
      ranks.every((rank) => rank === 1 + ranks.filter((other) => other < rank).length),
      "ranks run 1, 1, 3",
      playout,
    );
    ensure(
      scores.every((score, seat) => score === game.score(state, seat)),
      "score agrees with the outcome",
      playout,
    );
    ensure(checksums.size >= playout.stepCount * 0.99, "the checksum changes with the state", playout);
    const final = playout.snapshot();
    game.step(state, lastActions);
    ensure(playout.snapshot() === final, "a finished match stands still", playout);
  },
};

/**
 * What must hold for any game, as seeded property tests for any test runner:
 * `for (const { name, run } of gameProperties(game, options)) test(name, run)`.
 */
export function gameProperties(game: Game, options: SuiteOptions): { name: string; run: () => void }[] {
  const seeds = fc.noShrink(fc.maxSafeNat());
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    run() {
      for (const [index, config] of options.configs.entries()) {
        const property = fc.property(fc.constant(`configs[${index}]`), seeds, (_, seed) => {
          check((other = config) => new Playout(game, options.bots, other, seed, options.maxSteps), options);
        });
        fc.assert(property, { seed: SUITE_SEED + index, numRuns: options.runs ?? 3, includeErrorInReport: true });
      }
    },
  }));
}
