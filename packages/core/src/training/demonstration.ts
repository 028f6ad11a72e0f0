// A replay as a learner in one of its seats would have met it, for imitation.
import { InputError } from "../input/error.ts";
import type { Replay } from "../replay/format.ts";
import { startOfReplay } from "../replay/result-tracker.ts";
import { createObservations, type ObservationLayout, type Observations } from "./observation.ts";
import { encoderFor, type PolicyOptions } from "./policy.ts";
import { type Reward, RewardMeter } from "./reward.ts";
import { checkFrameSkip } from "./tensors.ts";
import type { Training } from "./types.ts";

export interface DemonstrationOptions<Config = unknown> extends PolicyOptions<Config> {
  readonly reward?: Reward;
}

/** Each array has a row for each of the seat's `count` decisions. */
export interface Demonstration {
  readonly layout: ObservationLayout;
  readonly count: number;
  readonly observation: Observations;
  readonly masks: Uint8Array;
  readonly actions: Int32Array;
  /** What the seat earned from each decision up to its next. */
  readonly rewards: Float32Array;
  /** As the reward `win`. It is null if the replay stops before the end of its match. */
  readonly result: number | null;
}

/** Turns in which the seat gave no action, or one that no numbers stand for, are left out. */
export function demonstrationOf(
  training: Training,
  { header, steps, footer }: Replay,
  seat: number,
  options: DemonstrationOptions = {},
): Demonstration {
  const frameSkip = checkFrameSkip(training, options.frameSkip ?? 1);
  const { game, state } = startOfReplay(training.game, header);
  if (!header.seats[seat])
    throw new InputError(`there is no seat ${seat}: the seats are 0 to ${header.seats.length - 1}`);
  const encoder = encoderFor(training, state, seat, options);
  const { codec, layout, maskSize } = encoder;
  if (!codec.encodeAction) throw new InputError(`${game.id} cannot turn a bot's action into numbers`);
  const meter = new RewardMeter(game, state, seat, options.reward);
  const width = layout.choices.length;
  const isDecision = steps.map(({ actions }, turn) => turn % frameSkip === 0 && (actions[seat] ?? null) !== null);
  const capacity = isDecision.filter(Boolean).length;
  const observation = createObservations(layout, capacity);
  const masks = new Uint8Array(capacity * maskSize);
  const numbers = new Int32Array(capacity * width);
  const rewards = new Float32Array(capacity);
  const earned = new Float32Array(1);
  let count = 0;
  const addReward = (ranks?: readonly number[]): void => {
    if (count === 0) return;
    meter.write(state, earned, 0, ranks);
    rewards[count - 1] = earned[0];
  };

  meter.start(state, 0);
  for (const [turn, { actions }] of steps.entries()) {
    const isToAct = isDecision[turn] && game.seatsToAct(state).includes(seat);
    if (isToAct && codec.encodeAction(state, actions[seat], numbers, count * width)) {
      addReward();
      encoder.encodeWithMask(state, observation, masks, count++);
    }
    game.step(state, actions);
  }
  const ranks = footer?.result.ranks;
  addReward(ranks);

  const used = <Rows extends Uint8Array | Int32Array | Float32Array>(rows: Rows): Rows =>
    rows.subarray(0, (rows.length / Math.max(1, capacity)) * count) as Rows;
  const { grid, features, mask, placements, flat } = observation;
  return {
    layout,
    count,
    observation: {
      grid: used(grid),
      features: used(features),
      mask: used(mask),
      placements: used(placements),
      flat: used(flat),
    },
    masks: used(masks),
    actions: used(numbers),
    rewards: used(rewards),
    result: ranks ? meter.result(ranks) : null,
  };
}
