import type { Bot } from "../contracts/bot.ts";
import { playMatch } from "../match/play.ts";
import { Random } from "../random/random.ts";
import { verifyReplay } from "../replay/verify.ts";
import type { ObservationOptions, Observations } from "../training/observation.ts";
import { policyBot } from "../training/policy.ts";
import type { Learner } from "../training/setup.ts";
import { createTensors } from "../training/tensors.ts";
import type { Codec, TensorLayout, Tensors, Training } from "../training/types.ts";
import { VectorEnv } from "../training/vector-env.ts";
import {
  actionsRoundTrip,
  centresArePieces,
  ensure,
  extrasAreSound,
  maskHidesNothing,
  POISON,
  SEED,
  type ShowsPiece,
} from "./codec-checks.ts";

export interface TrainingSuiteOptions {
  /** Short matches that differ as much as the game allows. Every property is tried on each. */
  readonly configs: readonly unknown[];
  readonly opponent: Bot;
  /** For a codec that has centres. */
  readonly showsPiece?: ShowsPiece;
}

type Check = (training: Training, config: unknown, opponent: Bot) => Promise<void> | void;

const MATCHES = 2;
const EPISODES = 3;

const PARTS = ["grid", "features", "mask"] as const;

function rowOf(tensors: Tensors, row: number, rows: number): Tensors {
  const [grid, features, mask] = PARTS.map((part) => {
    const length = tensors[part].length / rows;
    return tensors[part].slice(row * length, (row + 1) * length);
  });
  return { grid, features, mask } as Tensors;
}

const isSame = (a: Tensors, b: Tensors): boolean =>
  PARTS.every((part) => a[part].every((value, index) => value === b[part][index]));

function anyAction({ choices }: TensorLayout, { mask }: Tensors, random: Random): number[] {
  const legal = [...mask.keys()].filter((number) => mask[number] === 1);
  return legal.length > 0 ? [random.pick(legal)] : choices.map((count) => random.below(count));
}

function chooseActions({ layout, actions, observation }: Learner, rows: number, random: Random): void {
  for (let row = 0; row < rows; row++) {
    actions.set(anyAction(layout, rowOf(observation, row, rows), random), row * layout.choices.length);
  }
}

function freshObservation(training: Training, state: unknown, seat: number): Tensors {
  const codec = training.codec(state, seat);
  const tensors = createTensors(codec.layout);
  for (const part of PARTS) tensors[part].fill(POISON);
  codec.encode(state, tensors, 0);
  const isSound =
    tensors.grid.every((code) => code < codec.layout.grid.codes) &&
    tensors.features.every((feature) => Math.abs(feature) <= 1) &&
    tensors.mask.every((flag) => flag <= 1);
  ensure(isSound, "all of an observation is written, within its range");
  return tensors;
}

/** Plays the same actions on states of its own, by `create` and `step` alone. */
const agreesWithStep: Check = (training, given) => {
  const { game } = training;
  const config = training.withSeats?.(given, 2) ?? given;
  const env = new VectorEnv(training, { config, count: MATCHES });
  const random = Random.fromSeed(SEED);
  env.reset({ seed: SEED });
  const twins = Array.from({ length: MATCHES }, (_, row) => game.create(config, SEED + row));
  const codecs = env.learners.map(({ seat }) => training.codec(twins[0], seat));
  const mustShow = (tensors: Tensors, row: number, seat: number, what: string): void =>
    ensure(isSame(rowOf(tensors, row, MATCHES), freshObservation(training, twins[row], seat)), what);

  for (let ended = 0; ended < MATCHES * EPISODES; ) {
    for (const learner of env.learners) chooseActions(learner, MATCHES, random);
    env.step();
    for (const [row, twin] of twins.entries()) {
      const before = env.learners.map(({ seat }) => game.score(twin, seat));
      const acting = game.seatsToAct(twin);
      const actions = env.learners.map(({ seat, layout, actions: numbers }) =>
        acting.includes(seat) ? codecs[seat].decode(twin, numbers, row * layout.choices.length) : null,
      );
      game.step(twin, actions);
      const outcome = game.outcome(twin);
      ensure(env.endings.ended[row] === Number(outcome !== null), "a match ends when its twin does");
      for (const { seat, rewards, finalObservation } of env.learners) {
        ensure(rewards[row] === Math.fround(game.score(twin, seat) - before[seat]), "a reward is the change in score");
        if (!outcome) continue;
        mustShow(finalObservation, row, seat, "the final observation is kept");
        const at = row * env.seatCount + seat;
        const { scores, ranks, reasons } = env.endings;
        const told = [scores[at], ranks[at], training.reasons[reasons[row]]];
        ensure(`${told}` === `${[outcome.scores[seat], outcome.ranks[seat], outcome.reason]}`, "the outcome is told");
      }
      if (outcome) {
        twins[row] = game.create(config, env.seed(row));
        ended++;
      }
      ensure(game.checksum(env.state(row)) === game.checksum(twins[row]), "a match is the one that its seed gives");
      for (const { seat, observation } of env.learners) mustShow(observation, row, seat, "observations agree");
    }
  }
};

function everyOption({ centres, placements, extras }: Codec): ObservationOptions {
  return {
    planes: true,
    masks: true,
    window: centres && 5,
    placements: placements !== undefined,
    extras: extras !== undefined,
  };
}

const bytesOf = ({ grid, features, mask, placements, flat }: Observations): Uint8Array[] =>
  [grid, features, mask, placements, flat].map((part) => new Uint8Array(part.slice().buffer));

const hasBytes = (seen: Observations, parts: readonly Uint8Array[]): boolean =>
  bytesOf(seen).every((bytes, part) => bytes.every((byte, index) => byte === parts[part][index]));

const policySeesTheSame: Check = async (training, given, opponent) => {
  const config = training.withSeats?.(given, 2) ?? given;
  const all = everyOption(training.codec(training.game.create(config, SEED), 0));
  const frameSkip = training.takesTurns ? 1 : 3;
  for (const [seat, form] of [
    [0, {}],
    [1, { frameSkip, ...all }],
    [0, { frameSkip, ...all, flat: true }],
  ] as const) {
    const options = { config, seats: [seat], opponents: opponent, record: true, ...form };
    const env = new VectorEnv(training, { ...options, autoreset: "off" });
    const [learner] = env.learners;
    const random = Random.fromSeed(SEED);
    const turns: { seen: Uint8Array[]; action: Int32Array }[] = [];
    for (await env.reset({ seed: SEED }); env.endings.ended[0] === 0; await env.step()) {
      const plain = freshObservation(training, env.state(0), seat);
      learner.actions.set(anyAction(learner.layout, plain, random));
      turns.push({ seen: bytesOf(learner.observation), action: learner.actions.slice() });
    }

    let turn = 0;
    const policy = (seen: Observations): Int32Array => {
      ensure(hasBytes(seen, turns[turn].seen), `the bot sees what the learner saw in turn ${turn}`);
      return turns[turn++].action;
    };
    const bots = new Array<Bot>(env.seatCount).fill(opponent).with(seat, policyBot(training, policy, options));
    const { result, replay } = await playMatch(training.game, bots, { config, seed: SEED, timeControl: PATIENT });
    ensure(result.seats[seat].status === "ok", `the bot plays on: ${result.seats[seat].message}`);
    ensure(turn === turns.length, "the bot is asked as often as the learner");
    const recorded = env.replay(0);
    ensure(recorded.footer?.checksum === replay.footer?.checksum, "the episode and the match end alike");
    ensure(verifyReplay(training.game, recorded).status === "verified", "the episode's replay verifies");
  }
};

const PATIENT = { limit_ms: 600_000, first_limit_ms: 600_000 };

const CHECKS: Readonly<Record<string, Check>> = {
  "the vector environment plays whole episodes as create and step do": agreesWithStep,
  "a policy in a match sees what it saw in training, and plays the same match": policySeesTheSame,
  "a mask hides only what is illegal, or what a legal choice does as well": maskHidesNothing,
};

/** What must hold of any game's `./training`, as tests for any runner. Each config needs two seats or more. */
export function trainingProperties(
  training: Training,
  { configs, opponent, showsPiece }: TrainingSuiteOptions,
): { name: string; run(): Promise<void> }[] {
  const sample = training.game.create(training.withSeats?.(configs[0], 2) ?? configs[0], SEED);
  const checks = { ...CHECKS };
  const codec = training.codec(sample, 0);
  if (codec.encodeAction) checks["an action's numbers do what it does"] = actionsRoundTrip;
  if (codec.extras) checks["the extra features are all written, within their range"] = extrasAreSound;
  if (showsPiece) {
    checks["a window's centre is the seat's piece"] = (_, config) => centresArePieces(training, config, showsPiece);
  }
  return Object.entries(checks).map(([name, check]) => ({
    name,
    async run() {
      for (const config of configs) await check(training, config, opponent);
    },
  }));
}
