import type { Agent, StartMessage } from "../contracts/bot.ts";
import { InputError, withErrorContext } from "../input/error.ts";
import { defineBot, isPromise, type LocalBot } from "../match/agent.ts";
import {
  createObservations,
  ObservationEncoder,
  type ObservationLayout,
  type ObservationOptions,
  type Observations,
} from "./observation.ts";
import { checkFrameSkip, describeWrongChoice, findWrongChoice } from "./tensors.ts";
import type { TensorLayout, Tensors, Training } from "./types.ts";

type Numbers = number | ArrayLike<number>;

/** Picks an action's numbers. The tensors have one row, and the next call overwrites them. */
export type Policy<Seen = Tensors, Layout = TensorLayout> = (
  observation: Seen,
  layout: Layout,
) => Numbers | Promise<Numbers>;

/** A policy that may also read the mask, whether or not the observation has it. */
export type MaskedPolicy = (
  observation: Observations,
  layout: ObservationLayout,
  mask: Uint8Array,
) => ReturnType<Policy>;

export interface PolicyOptions<Config = unknown> extends ObservationOptions {
  /** As in training: the policy is asked once in this many frames. */
  readonly frameSkip?: number;
  /** The config of the training. A match with other shapes is then refused, unless the game pads its grid. */
  readonly config?: Config;
}

/** For a match that is played outside a vector environment, of which `state` is any state. */
export function encoderFor(
  training: Training,
  state: unknown,
  seat: number,
  options: PolicyOptions,
): ObservationEncoder {
  const { game } = training;
  const { config } = options;
  const encoderOf = (sample: unknown): ObservationEncoder =>
    new ObservationEncoder(game.id, training.codec(sample, seat), options);
  const own = encoderOf(state);
  if (config === undefined) return own;
  const seatCount = game.seats(state).length;
  const sample = withErrorContext("config", () => game.create(training.withSeats?.(config, seatCount) ?? config, 0));
  const trainedSeats = game.seats(sample).length;
  if (trainedSeats !== seatCount)
    throw new InputError(`config: it has ${trainedSeats} seats, and the match ${seatCount}`);
  const trained = encoderOf(sample);
  if (training.padsGrid) return trained;
  const [wanted, found] = [trained, own].map(({ layout }) => describeShapes(layout));
  if (wanted !== found) throw new InputError(`config: it gives ${wanted}, and the match ${found}`);
  return own;
}

function describeShapes({ gridShape, features, choices }: ObservationLayout): string {
  return `a grid of ${gridShape.join(" x ")}, ${features.length} features and actions of length ${choices.length}`;
}

interface PolicyInput {
  readonly encoder: ObservationEncoder;
  readonly tensors: Observations;
  readonly mask: Uint8Array;
}

/** Plays one seat of one match by a policy. */
function policyAgent(training: Training, policy: MaskedPolicy, start: StartMessage, options: PolicyOptions): Agent {
  const { game } = training;
  const { frameSkip = 1 } = options;
  let input: PolicyInput | undefined;
  let held: ArrayLike<number> = [];
  let framesLeft = 0;

  function inputFor(state: unknown): PolicyInput {
    const encoder = encoderFor(training, state, start.seat, options);
    return { encoder, tensors: createObservations(encoder.layout), mask: new Uint8Array(encoder.maskSize) };
  }

  function hold(answer: Numbers, { choices }: TensorLayout): void {
    held = typeof answer === "number" ? [answer] : Array.from(answer ?? []);
    if (held.length !== choices.length) {
      throw new InputError(`the policy gave ${held.length} numbers, and an action is ${choices.length}`);
    }
    const at = findWrongChoice(choices, held, 1);
    if (at >= 0) throw new InputError(`the policy's answer: ${describeWrongChoice(choices, held, at)}`);
  }

  return {
    act(observation: unknown): unknown {
      const state = game.stateFrom(start.briefing, observation, start.bot_seed);
      input ??= inputFor(state);
      const { encoder, tensors, mask } = input;
      const { codec, layout } = encoder;
      const action = (): unknown => JSON.parse(JSON.stringify(codec.decode(state, held, 0)));
      if (framesLeft-- > 0) return action();

      framesLeft = frameSkip - 1;
      encoder.encodeWithMask(state, tensors, mask, 0);
      const take = (answer: Numbers): unknown => {
        hold(answer, layout);
        return action();
      };
      const answer = policy(tensors, layout, mask);
      return isPromise(answer) ? answer.then(take) : take(answer);
    },
  };
}

/** Makes a bot of a policy, which sees exactly what it would see in a `VectorEnv`. */
export function policyBot<Config, State, Action, Observation, Briefing>(
  training: Training<Config, State, Action, Observation, Briefing>,
  policy: MaskedPolicy,
  options: PolicyOptions<NoInfer<Config>> = {},
): LocalBot<Action, Observation, Briefing> {
  checkFrameSkip(training, options.frameSkip ?? 1);
  return defineBot("policy", (start) => policyAgent(training, policy, start, options) as Agent<Action, Observation>);
}
