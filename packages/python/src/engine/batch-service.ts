import { BotLoader, saveFile } from "@agon/arena";
import { type Bot, writeReplay } from "@agon/core";
import { type Channel, EngineReply } from "@agon/core/engine";
import type { GameHost } from "@agon/core/host";
import { type Opponent, type Snapshot, VectorEnv, type VectorEnvOptions } from "@agon/core/training";
import { loadGame } from "./games.ts";
import { engineOptions, type SharedOptions } from "./options.ts";
import { pythonOpponent } from "./policy-service.ts";
import { partsOf, unpack } from "./wire.ts";

/** A bot's name or path, or `true` for a Python function. */
type OpponentSpec = string | true;

export interface BatchRequest {
  readonly game: string;
  readonly count: number;
  readonly seats: number[] | null;
  readonly opponents: OpponentSpec | OpponentSpec[] | null;
  readonly autoreset: VectorEnvOptions["autoreset"];
  readonly record: boolean;
  readonly history: boolean;
  readonly options: SharedOptions;
  readonly python: string;
}

/** In place of a seed in a reset: the match takes its next one. */
const NO_SEED = -1;
const TEXT_SIZE = { columns: 100, rows: 50 };

/** This process's share of a Python `Batch`. */
export class BatchService {
  /** The bots that have been asked what they would play. */
  private readonly advisers = new Map<string, Bot>();

  private constructor(
    private readonly channel: Channel,
    private readonly host: GameHost,
    private readonly loader: BotLoader,
    private readonly env: VectorEnv,
    private readonly keepsFinal: boolean,
  ) {}

  static async open(request: BatchRequest, channel: Channel): Promise<BatchService> {
    const { host, training } = await loadGame(request.game);
    const warnings: string[] = [];
    const options = engineOptions(host, { config: {}, ...request.options }, warnings);
    const loader = new BotLoader(host, {
      python: request.python,
      config: options.config,
      packagesUrl: import.meta.url,
    });
    const load = async (spec: OpponentSpec): Promise<Opponent> => {
      if (spec === true) return pythonOpponent(channel);
      const loaded = await loader.load(spec, { reuse: true });
      warnings.push(...loaded.warnings, ...loaded.violations);
      return loaded.bot;
    };
    const bots: Opponent[] = [];
    for (const spec of [request.opponents ?? []].flat()) bots.push(await load(spec));

    const { count, autoreset, record, history } = request;
    const opponents = Array.isArray(request.opponents) ? bots : bots[0];
    const seats = request.seats ?? undefined;
    const env = new VectorEnv(training, { ...options, count, seats, opponents, autoreset, record, history });
    channel.send(EngineReply.Done, {
      warnings,
      seat_count: env.seatCount,
      takes_turns: training.takesTurns,
      frame_rate: host.game.frameRate,
      reasons: training.reasons,
      learners: env.learners.map(({ seat, layout }) => ({ seat, layout })),
    });
    return new BatchService(channel, host, loader, env, autoreset === "same_step");
  }

  async reset(data: Uint8Array): Promise<void> {
    const seeds = new Float64Array(this.env.count);
    const only = new Uint8Array(this.env.count);
    unpack(data, [seeds, only]);
    const seed = Array.from(seeds, (each) => (each === NO_SEED ? undefined : each));
    await this.env.reset({ seed, only: only.includes(0) ? only : undefined });
    this.channel.send(EngineReply.Done, undefined, this.seatArrays());
  }

  async step(data: Uint8Array): Promise<void> {
    const { env } = this;
    unpack(
      data,
      env.learners.map(({ actions }) => actions),
    );
    await env.step();
    const { ended } = env.endings;
    this.channel.send(EngineReply.Done, undefined, [
      ended,
      ...this.seatArrays(),
      ...(ended.includes(1) ? this.endingArrays() : []),
    ]);
  }

  sendMasks(learner: number): void {
    this.channel.send(EngineReply.Done, undefined, [this.env.actionMasks(learner)]);
  }

  async sendAdvice(spec: string, learner: number): Promise<void> {
    const bot = this.advisers.get(spec) ?? (await this.loader.load(spec, { reuse: true })).bot;
    this.advisers.set(spec, bot);
    this.channel.send(EngineReply.Done, undefined, [await this.env.ask(bot, learner)]);
  }

  snapshot(): Snapshot[] {
    return this.env.snapshot();
  }

  restore(snapshots: readonly Snapshot[]): Promise<void> {
    return this.env.restore(snapshots);
  }

  render(match: number): string {
    const { game, view } = this.host;
    const state = this.env.state(match);
    const { seat } = this.env.learners[0];
    const names = game.seats(state).map((_, other) => `player_${other}`);
    return view.text(game.briefing(state, seat), game.observe(state, seat), { ...TEXT_SIZE, color: false, names });
  }

  saveReplay(match: number, path: string): void {
    saveFile(path, writeReplay(this.env.replay(match), { gzip: /\.gz$/i.test(path) }));
  }

  close(): Promise<void> {
    return this.env.close();
  }

  /**
   * The arrays start with a flag for each seat: whether its grids equal those of the seat before, and so are left out.
   * In Pac-Man they always do, and sending them would cost more than the game's step.
   */
  private seatArrays(): NodeJS.ArrayBufferView[] {
    const { learners } = this.env;
    const repeats = new Uint8Array(learners.length);
    const arrays: NodeJS.ArrayBufferView[] = [repeats];
    for (const [index, { observation, rewards, toAct }] of learners.entries()) {
      const { grid } = observation;
      const before = learners[index - 1]?.observation.grid;
      if (before && grid.length > 0 && Buffer.compare(grid, before) === 0) repeats[index] = 1;
      else arrays.push(grid);
      arrays.push(observation.features, observation.mask, observation.placements, observation.flat, rewards, toAct);
    }
    return arrays;
  }

  /** Of each array, only the rows of the matches that ended. */
  private endingArrays(): NodeJS.ArrayBufferView[] {
    const { count, endings, learners } = this.env;
    const rows: number[] = [];
    for (let row = 0; row < count; row++) if (endings.ended[row] === 1) rows.push(row);
    const finals = this.keepsFinal ? learners.flatMap(({ finalObservation }) => partsOf(finalObservation)) : [];
    return [endings.scores, endings.ranks, endings.reasons, endings.truncated, endings.results, ...finals].flatMap(
      (array) => {
        const width = array.length / count;
        return rows.map((row) => array.subarray(row * width, (row + 1) * width));
      },
    );
  }
}
