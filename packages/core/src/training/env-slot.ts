import type { Outcome } from "../contracts/game.ts";
import { InputError } from "../input/error.ts";
import { writeEnding } from "./endings.ts";
import { EpisodeSeeds } from "./episode-seeds.ts";
import type { Snapshot } from "./history.ts";
import type { ObservationEncoder } from "./observation.ts";
import { Opponents, type Pending } from "./opponents.ts";
import { Recording } from "./recording.ts";
import { OpponentError } from "./remote-agent.ts";
import type { EnvSetup } from "./setup.ts";

/**
 * One row of a vector environment: a match, and then the next. Its methods run straight through unless a bot makes
 * them wait, and then give a promise. At a policy's turn they stop, until `resumeAfterPolicies`.
 */
export class EnvSlot {
  state: unknown;
  seed = 0;
  /** Rises with each match. */
  matchNumber = 0;
  turn = 0;
  recording: Recording | undefined;
  /** Of the last episode that was played to its end. */
  finishedRecording: Recording | undefined;
  beforeFrame: (() => void) | undefined;

  private readonly opponents: Opponents | undefined;
  private readonly actions: unknown[];
  private readonly seeds = new EpisodeSeeds();
  private acting: readonly number[] = [];
  private steps = 0;
  private framesLeft = 0;
  private isBeforeFirstAction = false;
  private isOver = false;
  private isWaitingForPolicies = false;
  /** Set while the match ends, unless it was cut short. */
  private outcome: Outcome | null = null;
  /** The snapshot that is being restored. */
  private playback: Snapshot | undefined;

  constructor(
    private readonly setup: EnvSetup,
    private readonly row: number,
  ) {
    const { game, bots } = setup;
    if (bots.some((bot) => bot !== undefined)) this.opponents = new Opponents(game, bots);
    this.actions = bots.map((): unknown => null);
  }

  /** A seed is this match's, and fixes those of all later ones. */
  reset(seed?: number): Pending {
    this.clearResults();
    return this.begin(seed === undefined ? this.seeds.next() : this.seeds.start(seed));
  }

  step(): Pending {
    if (this.isOver) return this.reset();
    const { endings, frameSkip, learners } = this.setup;
    endings.ended[this.row] = 0;
    this.framesLeft = frameSkip;
    this.steps++;
    for (let index = 0; index < learners.length; index++) {
      this.note(learners[index].actions, learners[index].layout.choices.length);
    }
    return this.play();
  }

  resumeAfterPolicies(): Pending {
    if (!this.isWaitingForPolicies) return undefined;
    this.isWaitingForPolicies = false;
    this.notePolicies();
    return this.askBots() ?? this.resumePlay();
  }

  snapshot(): Snapshot {
    const { matchNumber, steps, recording } = this;
    const { history } = this.setup;
    if (!history) throw new InputError("there is no snapshot, as the environment was made without history");
    const checksum = this.setup.game.checksum(this.state);
    const frames = recording && Array.from(recording.steps(), ({ actions }) => actions);
    return { ...this.seeds.position, matchNumber, steps, numbers: history.toArray(this.row), frames, checksum };
  }

  async restore(snapshot: Snapshot): Promise<void> {
    if (!this.setup.history)
      throw new InputError("nothing can be restored, as the environment was made without history");
    const { steps, checksum } = snapshot;
    const seed = this.seeds.skipTo(snapshot);
    this.clearResults();
    this.matchNumber = snapshot.matchNumber - 1;
    this.playback = snapshot;
    try {
      await this.begin(seed);
      for (let step = 0; step < steps; step++) await this.step();
    } finally {
      this.playback = undefined;
    }
    if (this.steps !== steps || this.setup.game.checksum(this.state) !== checksum) {
      throw new OpponentError("an opponent does not repeat its play from its bot_seed, so a copy needs record");
    }
  }

  async stop(): Promise<void> {
    await this.opponents?.stop();
  }

  private clearResults(): void {
    this.setup.endings.ended[this.row] = 0;
    for (const { rewards } of this.setup.learners) rewards[this.row] = 0;
  }

  private begin(seed: number): Pending {
    const { training, meters, record } = this.setup;
    this.state = this.setup.restarter.create(seed, this.state);
    this.seed = seed;
    this.matchNumber++;
    this.turn = this.steps = this.framesLeft = 0;
    this.isBeforeFirstAction = true;
    this.isOver = this.isWaitingForPolicies = false;
    this.outcome = null;
    this.setup.history?.clear(this.row);
    for (let index = 0; index < meters.length; index++) meters[index].start(this.state, this.row);
    if (record) this.recording = new Recording(training, seed, this.actions.length);
    const pending = this.opponents?.seat(this.state, seed);
    return pending ? this.after(pending, this.play) : this.play();
  }

  /** A closure would make its method allocate on every call, so the only one is here. */
  private after(pending: Promise<unknown>, next: (this: EnvSlot) => Pending): Pending {
    return pending.then(() => next.call(this));
  }

  /** Plays the frames that are left, and then on until one of the caller's seats is to act. */
  private play(): Pending {
    const { game, policies, maxEpisodeSteps } = this.setup;
    for (;;) {
      this.acting = game.seatsToAct(this.state);
      // A match that is over before the caller's first action ends in the next step, which then has it to report.
      if (this.acting.length === 0) return this.isBeforeFirstAction ? this.writeObservations() : this.finish();
      if (this.framesLeft <= 0 && this.isLearnerToAct()) {
        return this.steps < maxEpisodeSteps ? this.writeObservations() : this.finish();
      }
      if (policies.length > 0 && this.askPolicies()) return undefined;
      const pending = this.askBots();
      if (pending) return pending;
      this.playFrame();
    }
  }

  /** If they must be waited for, play goes on once they have answered. */
  private askBots(): Pending {
    const pending = this.opponents?.ask(this.state, this.acting, this.turn, this.actions);
    return pending && this.after(pending, this.resumePlay);
  }

  private resumePlay(): Pending {
    this.playFrame();
    return this.play();
  }

  /** Whether the match must now wait for one. Between its turns a policy holds its action, as the caller does. */
  private askPolicies(): boolean {
    const { policies, frameSkip } = this.setup;
    if (this.turn % frameSkip !== 0) return false;
    if (this.playback) {
      this.notePolicies();
      return false;
    }
    for (const policy of policies) {
      if (!this.isToAct(policy.seat)) continue;
      policy.addTurn(this.row, this);
      this.isWaitingForPolicies = true;
    }
    return this.isWaitingForPolicies;
  }

  private notePolicies(): void {
    for (const { seat, actions, encoder } of this.setup.policies) {
      if (this.isToAct(seat)) this.note(actions, encoder.layout.choices.length);
    }
  }

  /** Adds this row's action to the history. While a snapshot is restored, the action first comes from there. */
  private note(actions: Int32Array, width: number): void {
    const { history } = this.setup;
    if (this.playback) history?.fillFrom(this.playback.numbers, actions, this.row, width);
    history?.add(actions, this.row, width);
  }

  private isLearnerToAct(): boolean {
    const { learners } = this.setup;
    for (let index = 0; index < learners.length; index++) if (this.isToAct(learners[index].seat)) return true;
    return false;
  }

  private isToAct(seat: number): boolean {
    const { acting } = this;
    for (let index = 0; index < acting.length; index++) if (acting[index] === seat) return true;
    return false;
  }

  private decode(seat: number, { codec, layout }: ObservationEncoder, numbers: Int32Array): void {
    if (!this.isToAct(seat)) return;
    const at = this.row * layout.choices.length;
    this.actions[seat] = codec.decodePacked?.(this.state, numbers, at) ?? codec.decode(this.state, numbers, at);
  }

  private playFrame(): void {
    const { actions } = this;
    const { game, learners, encoders, policies } = this.setup;
    for (let index = 0; index < learners.length; index++) {
      this.decode(learners[index].seat, encoders[index], learners[index].actions);
    }
    for (let index = 0; index < policies.length; index++) {
      this.decode(policies[index].seat, policies[index].encoder, policies[index].actions);
    }
    const played = this.playback?.frames?.[this.turn] ?? actions;
    this.recording?.add(played);
    this.beforeFrame?.();
    game.step(this.state, played);
    for (let seat = 0; seat < actions.length; seat++) actions[seat] = null;
    this.turn++;
    this.framesLeft--;
  }

  private writeRewards(): void {
    const { learners, meters } = this.setup;
    for (let index = 0; index < learners.length; index++) {
      meters[index].write(this.state, learners[index].rewards, this.row, this.outcome?.ranks);
    }
  }

  private writeObservations(): undefined {
    const { learners, encoders } = this.setup;
    if (!this.isBeforeFirstAction) this.writeRewards();
    this.isBeforeFirstAction = false;
    for (let index = 0; index < learners.length; index++) {
      const { seat, observation, toAct } = learners[index];
      encoders[index].encode(this.state, observation, this.row);
      toAct[this.row] = Number(this.isToAct(seat));
    }
  }

  private finish(): Pending {
    const { state, setup } = this;
    const outcome = setup.game.outcome(state);
    writeEnding(setup, this.row, state, this.steps >= setup.maxEpisodeSteps, outcome);
    this.outcome = outcome;
    this.finishedRecording = this.recording;
    this.isOver = true;
    const next = this.setup.autoreset === "same_step" ? this.startNextMatch : this.writeObservations;
    const pending = outcome ? this.opponents?.end(state, outcome) : undefined;
    return pending ? this.after(pending, next) : next.call(this);
  }

  private startNextMatch(): Pending {
    const { learners, encoders } = this.setup;
    this.writeRewards();
    for (let index = 0; index < learners.length; index++) {
      encoders[index].encode(this.state, learners[index].finalObservation, this.row);
    }
    return this.begin(this.seeds.next());
  }
}
