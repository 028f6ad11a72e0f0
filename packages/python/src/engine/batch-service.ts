import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { BotLoader, saveFile } from "@agon/arena";
import { type Bot, writeReplay } from "@agon/core";
import { type Channel, EngineReply } from "@agon/core/engine";
import type { GameHost } from "@agon/core/host";
import { type Opponent, type Snapshot, VectorEnv, type VectorEnvOptions } from "@agon/core/training";
import { loadGame, loadView } from "./games.ts";
import { engineOptions, type SharedOptions } from "./options.ts";
import { pythonOpponent } from "./policy-service.ts";
import { canPaint, playerNames, Renderer } from "./renderer.ts";
import { StepSender } from "./step-sender.ts";
import { unpack } from "./wire.ts";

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
  /** Where the batch was made. A copy must find the same files. */
  readonly folder: string;
}

/** In place of a seed in a reset: the match takes its next one. */
const NO_SEED = -1;
const TEXT_SIZE = { columns: 100, rows: 50 };

/** This process's share of a Python `Batch`. */
export class BatchService {
  /** The bots that have been asked what they would play. */
  private readonly advisers = new Map<string, Bot>();
  private renderer: Renderer | undefined;

  private constructor(
    private readonly channel: Channel,
    private readonly host: GameHost,
    private readonly loader: BotLoader,
    private readonly env: VectorEnv,
    private readonly sender: StepSender,
  ) {}

  static async open(request: BatchRequest, channel: Channel): Promise<BatchService> {
    // A pickled batch may be opened on another machine.
    if (existsSync(request.folder)) process.chdir(request.folder);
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
    // V8's usual budget of 920 bytes leaves a game's phases out of a slot's loop. A batch soon repays the longer compiling.
    if (count > 1) setFlagsFromString("--max-inlined-bytecode-size-cumulative=3000");
    const opponents = Array.isArray(request.opponents) ? bots : bots[0];
    const seats = request.seats ?? undefined;
    const env = new VectorEnv(training, { ...options, count, seats, opponents, autoreset, record, history });
    channel.send(EngineReply.Done, {
      warnings,
      seat_count: env.seatCount,
      takes_turns: training.takesTurns,
      frame_rate: host.game.frameRate,
      can_paint: canPaint(),
      reasons: training.reasons,
      learners: env.learners.map(({ seat, layout }) => ({ seat, layout })),
    });
    return new BatchService(channel, host, loader, env, new StepSender(channel, env, autoreset === "same_step"));
  }

  shareFile(path: string): void {
    this.sender.shareFile(path);
  }

  async reset(data: Uint8Array): Promise<void> {
    const seeds = new Float64Array(this.env.count);
    const only = new Uint8Array(this.env.count);
    unpack(data, [seeds, only]);
    const seed = Array.from(seeds, (each) => (each === NO_SEED ? undefined : each));
    await this.env.reset({ seed, only: only.includes(0) ? only : undefined });
    this.sender.send(false);
  }

  /** It gives a promise only if a bot makes it wait, as each promise slows a single environment. */
  step(words: Int32Array): Promise<void> | undefined {
    let at = 0;
    for (const { actions } of this.env.learners) {
      for (let index = 0; index < actions.length; index++) actions[index] = words[at++];
    }
    const pending = this.env.step();
    if (pending) return pending.then(() => this.sender.send(true));
    this.sender.send(true);
    return undefined;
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
    const names = playerNames(this.env.seatCount);
    return view.text(game.briefing(state, seat), game.observe(state, seat), { ...TEXT_SIZE, color: false, names });
  }

  async sendFrame(match: number): Promise<void> {
    const { game } = this.host;
    this.renderer ??= new Renderer(game, await loadView(game.id), this.env);
    const { width, height, pixels } = this.renderer.paint(match);
    this.channel.send(EngineReply.Done, [height, width], [pixels]);
    // The canvas library frees pixels only in a turn of the event loop, and the engine takes none while it waits.
    await setImmediate();
  }

  saveReplay(match: number, path: string): void {
    saveFile(path, writeReplay(this.env.replay(match), { gzip: /\.gz$/i.test(path) }));
  }

  close(): Promise<void> {
    return this.env.close();
  }
}
