// A vector environment's options, checked, and the arrays that it shares with its caller.
import type { Bot } from "../contracts/bot.ts";
import type { Game } from "../contracts/game.ts";
import { InputError, preview, withErrorContext } from "../input/error.ts";
import { integerIn, validate } from "../input/schema.ts";
import { type BatchPolicy, PolicySeat } from "./batch-policy.ts";
import { createEndings, type Endings } from "./endings.ts";
import { ActionHistory } from "./history.ts";
import {
  createObservations,
  ObservationEncoder,
  type ObservationLayout,
  type ObservationOptions,
  type Observations,
} from "./observation.ts";
import { type Reward, RewardMeter } from "./reward.ts";
import { checkFrameSkip } from "./tensors.ts";
import type { Restarter, Training } from "./types.ts";

const MAX_MATCHES = 100_000;
const MAX_SEAT = 63;
const MAX_EPISODE_STEPS = 1_000_000_000;
const USUAL_SEATS = 2;
const AUTORESETS = ["same_step", "next_step", "off"] as const;

export type Opponent = Bot | BatchPolicy;

export interface VectorEnvOptions<Config = unknown> extends ObservationOptions {
  /** The number of matches. Default: 1. */
  readonly count?: number;
  readonly config?: Config;
  /** The seats that the caller drives. Default: seat 0 if there are opponents, and otherwise all. */
  readonly seats?: readonly number[];
  /** One for all the other seats, or one for each of them in order. A policy's observations have the caller's form. */
  readonly opponents?: Opponent | readonly Opponent[];
  /** The frames for which each action is held. Default: 1. */
  readonly frameSkip?: number;
  /** Default: `"score"`. */
  readonly reward?: Reward;
  /** An episode is cut short after this many calls to `step`. */
  readonly maxEpisodeSteps?: number;
  /**
   * When a match that has ended makes way for a new one: in the step that ends it (the default), in place of its next
   * step, or only by `reset`.
   */
  readonly autoreset?: (typeof AUTORESETS)[number];
  /** Keeps the actions, so that `replay` can be asked for. This allocates. */
  readonly record?: boolean;
  /** Keeps the numbers of the actions, so that `snapshot` can be asked for. */
  readonly history?: boolean;
}

/** One of the caller's seats. Each array has a row for each match, and the next step overwrites it. */
export interface Learner {
  readonly seat: number;
  readonly layout: ObservationLayout;
  /** For the caller to fill before each step. */
  readonly actions: Int32Array;
  readonly observation: Observations;
  /** The last observation of a match that ended in this step, under `same_step`. Other rows are stale. */
  readonly finalObservation: Observations;
  readonly rewards: Float32Array;
  /** 1 where the seat's next action will be used. */
  readonly toAct: Uint8Array;
}

/** What all the matches of a vector environment share. */
export interface EnvSetup {
  readonly training: Training;
  readonly game: Game;
  readonly config: unknown;
  readonly count: number;
  readonly frameSkip: number;
  readonly autoreset: (typeof AUTORESETS)[number];
  readonly maxEpisodeSteps: number;
  readonly record: boolean;
  readonly history: ActionHistory | undefined;
  /** By seat, with a gap for each of the caller's and for each policy. */
  readonly bots: readonly (Bot | undefined)[];
  readonly policies: readonly PolicySeat[];
  readonly learners: readonly Learner[];
  // In the order of `learners`.
  readonly encoders: readonly ObservationEncoder[];
  readonly meters: readonly RewardMeter[];
  readonly endings: Endings;
  readonly restarter: Restarter;
}

function seatOpponents(
  game: Game,
  seatCount: number,
  seats: readonly number[],
  opponents: VectorEnvOptions["opponents"],
): (Opponent | undefined)[] {
  const stray = seats.find((seat) => seat >= seatCount);
  if (stray !== undefined) throw new InputError(`there is no seat ${stray}: the seats are 0 to ${seatCount - 1}`);
  if (seats.length === 0 || new Set(seats).size < seats.length) {
    throw new InputError(`seats: must name at least one seat, and each only once, not ${preview(seats)}`);
  }
  const open = seatCount - seats.length;
  const isOne = opponents !== undefined && (typeof opponents === "function" || "connect" in opponents);
  const waiting = isOne ? new Array<Opponent>(open).fill(opponents) : [...(opponents ?? [])];
  if (waiting.length !== open) {
    throw new InputError(
      `opponents: this ${game.id} match has ${seatCount} seats, which leaves ${open} for bots, not ${waiting.length}`,
    );
  }
  return Array.from({ length: seatCount }, (_, seat) => (seats.includes(seat) ? undefined : waiting.shift()));
}

function learnerFor(seat: number, { layout }: ObservationEncoder, count: number, keepsFinal: boolean): Learner {
  return {
    seat,
    layout,
    actions: new Int32Array(count * layout.choices.length),
    observation: createObservations(layout, count),
    finalObservation: createObservations(layout, keepsFinal ? count : 0),
    rewards: new Float32Array(count),
    toAct: new Uint8Array(count),
  };
}

export function createSetup(training: Training, options: VectorEnvOptions): EnvSetup {
  const { game } = training;
  const { count = 1, opponents, frameSkip = 1, autoreset = "same_step", record = false, history = false } = options;
  const { maxEpisodeSteps = MAX_EPISODE_STEPS } = options;
  withErrorContext("max episode steps", () => validate(integerIn(1, MAX_EPISODE_STEPS), maxEpisodeSteps));
  withErrorContext("the number of matches", () => validate(integerIn(1, MAX_MATCHES), count));
  if (!AUTORESETS.includes(autoreset)) {
    throw new InputError(`autoreset: must be one of ${AUTORESETS.join(", ")}, not ${preview(autoreset)}`);
  }
  const named = options.seats ?? (opponents && [0]);
  for (const seat of named ?? []) withErrorContext("seat", () => validate(integerIn(0, MAX_SEAT), seat));
  const wanted = Array.isArray(opponents)
    ? opponents.length + (named?.length ?? 0)
    : Math.max(USUAL_SEATS, ...(named ?? []).map((seat) => seat + 1));
  const given = options.config ?? {};
  const config = training.withSeats?.(given, wanted) ?? given;
  const sample = withErrorContext("config", () => game.create(config, 0));

  const seatCount = game.seats(sample).length;
  const seats = named ?? game.seats(sample).map((_, seat) => seat);
  const players = seatOpponents(game, seatCount, seats, opponents);
  const encoderFor = (seat: number): ObservationEncoder =>
    new ObservationEncoder(game.id, training.codec(sample, seat), options);
  const encoders = seats.map(encoderFor);
  const policies = players.flatMap((player, seat) =>
    typeof player === "function" ? [new PolicySeat(seat, encoderFor(seat), player, count)] : [],
  );
  const layouts = [...encoders, ...policies.map(({ encoder }) => encoder)].map(({ layout }) => layout);
  return {
    training,
    game,
    config,
    count,
    frameSkip: checkFrameSkip(training, frameSkip),
    autoreset,
    maxEpisodeSteps,
    record,
    history: history ? new ActionHistory(layouts, count) : undefined,
    bots: players.map((player) => (typeof player === "function" ? undefined : player)),
    policies,
    learners: seats.map((seat, index) => learnerFor(seat, encoders[index], count, autoreset === "same_step")),
    encoders,
    meters: seats.map((seat) => new RewardMeter(game, sample, seat, options.reward, count)),
    endings: createEndings(count, seatCount, seats.length),
    restarter: training.restarter?.(config) ?? { create: (seed) => game.create(config, seed) },
  };
}
