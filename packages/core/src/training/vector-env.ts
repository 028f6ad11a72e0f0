import type { Bot } from "../contracts/bot.ts";
import { InputError } from "../input/error.ts";
import { checkSeed } from "../random/seed.ts";
import type { Replay } from "../replay/format.ts";
import { recordReplay } from "../replay/record.ts";
import { Adviser } from "./adviser.ts";
import type { Endings } from "./endings.ts";
import { EnvSlot } from "./env-slot.ts";
import type { Snapshot } from "./history.ts";
import { both, type Pending } from "./opponents.ts";
import { createSetup, type EnvSetup, type Learner, type VectorEnvOptions } from "./setup.ts";
import { describeWrongChoice, findWrongChoice } from "./tensors.ts";
import type { Training } from "./types.ts";

const LEARNER_NAME = "learner";
const POLICY_NAME = "policy";

export interface ResetOptions {
  /** A number gives match i the seed `seed + i`. A match without one takes the next that its last seed fixed. */
  readonly seed?: number | readonly (number | undefined)[];
  /** A flag for each match. Default: all. */
  readonly only?: ArrayLike<number | boolean>;
}

/**
 * Many matches of one config, stepped in one call over flat arrays.
 * `reset` and `step` give a promise only if an opponent is async or runs in a process, and it must then be awaited.
 */
export class VectorEnv<Config = unknown, State = unknown> {
  readonly count: number;
  readonly seatCount: number;
  /** The caller's seats, in the order in which they were named. */
  readonly learners: readonly Learner[];
  readonly endings: Endings;

  private readonly setup: EnvSetup;
  private readonly slots: readonly EnvSlot[];
  private readonly advisers: Adviser[] = [];
  /** Why `step` cannot be called now. */
  private notReadyReason: string | undefined = "it must be reset first";
  private isWaiting = false;
  private isClosed = false;

  constructor(training: Training<Config, State>, options: VectorEnvOptions<NoInfer<Config>> = {}) {
    this.setup = createSetup(training, options);
    this.count = this.setup.count;
    this.seatCount = this.setup.bots.length;
    this.learners = this.setup.learners;
    this.endings = this.setup.endings;
    this.slots = Array.from({ length: this.count }, (_, row) => new EnvSlot(this.setup, row));
  }

  /** Starts new matches, and writes their first observations. */
  reset({ seed, only }: ResetOptions = {}): Pending {
    this.assertReady(only ? this.notReadyReason : undefined);
    const seeds = typeof seed === "number" ? this.slots.map((_, row) => seed + row) : seed;
    for (const [name, list] of [
      ["seed", seeds],
      ["only", only],
    ] as const) {
      if (list && list.length !== this.count) {
        throw new InputError(`${name}: must have ${this.count} entries, one for each match, not ${list.length}`);
      }
    }
    for (const each of seeds ?? []) if (each !== undefined) checkSeed(each);
    return this.forEachSlot((slot, row) => (!only || only[row] ? slot.reset(seeds?.[row]) : undefined));
  }

  /** Plays each learner's `actions`. If one is out of range it throws, and no match has moved. */
  step(): Pending {
    this.assertReady(this.notReadyReason);
    for (let index = 0; index < this.learners.length; index++) {
      const { seat, layout, actions } = this.learners[index];
      const at = findWrongChoice(layout.choices, actions, this.count);
      if (at < 0) continue;
      const place = `match ${Math.floor(at / layout.choices.length)}, seat ${seat}`;
      throw new InputError(`${place}: ${describeWrongChoice(layout.choices, actions, at)}`);
    }
    const over = this.setup.autoreset === "off" ? this.endings.ended.indexOf(1) : -1;
    if (over >= 0) throw new InputError(`match ${over} is over, so it must be reset before the next step`);
    return this.forEachSlot(stepSlot);
  }

  /** For each match, a flag for each choice of each number of this learner's action: 1 if it is legal now. */
  actionMasks(learner = 0): Uint8Array {
    this.assertReady(this.notReadyReason);
    const encoder = this.setup.encoders[this.checkLearner(learner)];
    const masks = new Uint8Array(this.count * encoder.maskSize);
    for (const [row, { state }] of this.slots.entries()) encoder.writeMask(state, masks, row * encoder.maskSize);
    return masks;
  }

  /** What a bot would play in this learner's place, in the form of its `actions`. A row is 0 where it is not to act. */
  async ask(bot: Bot, learner = 0): Promise<Int32Array> {
    this.assertReady(this.notReadyReason);
    const { seat } = this.learners[this.checkLearner(learner)];
    let adviser = this.advisers.find((each) => each.bot === bot && each.seat === seat);
    if (!adviser) {
      adviser = new Adviser(this.setup, this.setup.encoders[learner].codec, bot, seat);
      this.advisers.push(adviser);
    }
    this.isWaiting = true;
    try {
      return await adviser.advise(this.slots);
    } finally {
      this.isWaiting = false;
    }
  }

  /** What `restore` needs to bring another environment with the same options to this point. It needs `history`. */
  snapshot(): Snapshot[] {
    this.assertReady(this.notReadyReason);
    return this.slots.map((slot) => slot.snapshot());
  }

  /** Plays each match again up to its snapshot. The policies are not asked, and without `record` the bots must play as they did. */
  async restore(snapshots: readonly Snapshot[]): Promise<void> {
    this.assertReady(undefined);
    if (snapshots.length !== this.count) {
      throw new InputError(`there must be ${this.count} snapshots, one for each match, not ${snapshots.length}`);
    }
    await Promise.all(this.advisers.splice(0).map((adviser) => adviser.stop()));
    await this.forEachSlot((slot, row) => slot.restore(snapshots[row]));
  }

  /** The live state of a match, to be read only. A later match may take over its memory. */
  state(match: number): State {
    return this.slot(match).state as State;
  }

  /** With the config and the actions, it fixes the match that is now in this row. */
  seed(match: number): number {
    return this.slot(match).seed;
  }

  /** The number of frames that the match in this row has played. */
  turn(match: number): number {
    return this.slot(match).turn;
  }

  /** Sets the one listener of this row, which can read the states that lie between two steps. */
  beforeEachFrame(match: number, listener: (() => void) | undefined): void {
    this.slot(match).beforeFrame = listener;
  }

  /** The last whole episode of this row, or else as much as has been played of this one. It needs `record`. */
  replay(match: number): Replay {
    const { game, config, bots } = this.setup;
    const slot = this.slot(match);
    const recording = slot.finishedRecording ?? slot.recording;
    if (!recording) throw new InputError("there is no replay, as the environment was made without record");
    const isLearner = (seat: number): boolean => this.learners.some((learner) => learner.seat === seat);
    const names = bots.map((bot, seat) => bot?.name ?? (isLearner(seat) ? LEARNER_NAME : POLICY_NAME));
    return recordReplay(game, { config, seed: recording.seed, bots: names }, recording.steps());
  }

  /** Ends the opponents' processes, if there are any. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.slots, ...this.advisers].map((each) => each.stop()));
  }

  private checkLearner(learner: number): number {
    if (this.learners[learner]) return learner;
    throw new InputError(`there is no learner ${learner}: the learners are 0 to ${this.learners.length - 1}`);
  }

  private slot(match: number): EnvSlot {
    const slot: EnvSlot | undefined = this.slots[match];
    if (!slot) throw new InputError(`there is no match ${match}: the matches are 0 to ${this.count - 1}`);
    if (slot.state === undefined) throw new InputError("the environment has no match yet: it must be reset first");
    return slot;
  }

  private assertReady(notReadyReason: string | undefined): void {
    if (this.isClosed) throw new InputError("the environment is closed");
    if (this.isWaiting) throw new InputError("an opponent is still thinking: await the last step or reset");
    if (notReadyReason) throw new InputError(`the environment cannot go on: ${notReadyReason}`);
  }

  private forEachSlot(job: (slot: EnvSlot, row: number) => Pending): Pending {
    this.notReadyReason = "an opponent failed, so it must be reset";
    const { policies } = this.setup;
    for (let index = 0; index < policies.length; index++) policies[index].dropTurns();
    const pending = this.runAll(job);
    const rest = policies.length > 0 ? this.answerPolicies(pending) : pending;
    if (rest) return this.wait(rest);
    this.notReadyReason = undefined;
    return undefined;
  }

  /** Once the bots have answered, asks the policies and plays on, until no match waits for one. */
  private answerPolicies(bots: Pending): Pending {
    if (bots) return bots.then(() => this.answerPolicies(undefined));
    const { policies } = this.setup;
    if (!policies.some((policy) => policy.hasTurns)) return undefined;
    for (const policy of policies) policy.answerTurns();
    return this.answerPolicies(this.runAll(resumeSlot));
  }

  private runAll(job: (slot: EnvSlot, row: number) => Pending): Pending {
    let pending: Pending;
    try {
      for (let row = 0; row < this.count; row++) pending = both(pending, job(this.slots[row], row));
    } catch (error) {
      if (!pending) throw error;
      pending = both(pending, Promise.reject(error));
    }
    return pending;
  }

  private async wait(pending: Pending): Promise<void> {
    this.isWaiting = true;
    try {
      await pending;
      this.notReadyReason = undefined;
    } finally {
      this.isWaiting = false;
    }
  }
}

const stepSlot = (slot: EnvSlot): Pending => slot.step();
const resumeSlot = (slot: EnvSlot): Pending => slot.resumeAfterPolicies();
