import type { Bot, EndMessage, Fault, StartMessage, TurnMessage } from "../contracts/bot.ts";
import type { TimeControl } from "../contracts/game.ts";
import { InputError } from "../input/error.ts";
import type { SeatNote } from "../replay/format.ts";
import type { Clock } from "./clock.ts";
import { LIMITS } from "./limits.ts";
import { Player, type PlayerContext } from "./player.ts";

/** How often deadlines are looked at. One timer for the match costs less than one for each turn. */
const BEAT_MS = 5;
/** A longer gap between two looks at the clock means that the runner was held up. */
const STALL_MS = 2 * BEAT_MS;
/** The longest that bots in this process may keep signals, pipes and the page from being served. */
const YIELD_EVERY_MS = 25;

/** A bot that never got as far as `ready`. That is an error, and no match. */
export class BotStartError extends InputError {
  override name = "BotStartError";

  constructor(
    readonly seat: number,
    bot: string,
    cause: string,
  ) {
    super(`the bot ${bot} could not start: ${cause}`);
  }
}

/** Seats the players, waits for them, and keeps the runner's own lag off their clocks. */
export class Table implements PlayerContext {
  readonly players: Player[] = [];
  private lastLook: number;
  private lastBeat: number;
  private cancelBeat: () => void;
  /** The bot in this process whose code is running. */
  private thinker: Player | undefined;
  private wake: (() => void) | undefined;

  constructor(
    readonly timeControl: TimeControl,
    readonly realtime: boolean,
    private readonly clock: Clock,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.lastLook = this.lastBeat = clock.now();
    this.cancelBeat = clock.after(BEAT_MS, this.beat);
  }

  /** Starts each bot with its message, and waits until all are ready. */
  async seat(bots: readonly Bot[], starts: readonly StartMessage[], limitMs: number = LIMITS.loadMs): Promise<void> {
    for (const [index, bot] of bots.entries()) this.players.push(new Player(bot, starts[index], this));
    const deadline = this.now() + limitMs;
    await this.until(() => {
      for (const [index, { isReady, fault, bot }] of this.players.entries()) {
        if (isReady || (!fault && this.now() <= deadline)) continue;
        throw new BotStartError(
          starts[index].seat,
          bot.name,
          fault?.message ?? `it was not ready within ${limitMs} ms`,
        );
      }
      return this.players.every((player) => player.isReady);
    });
  }

  now(): number {
    const now = this.clock.now();
    const gap = now - this.lastLook;
    this.lastLook = now;
    if (this.thinker) {
      for (const player of this.players) if (player !== this.thinker) player.excuse(gap);
    } else if (gap > STALL_MS) {
      // An answer may have lain in its pipe all that while. A bot in this process may itself be the cause.
      for (const player of this.players) if (!player.bot.inProcess) player.excuse(gap - BEAT_MS);
    }
    return now;
  }

  changed(): void {
    const { wake } = this;
    this.wake = undefined;
    wake?.();
  }

  /** Asks the bots in other processes first, so that they think while those in this one do. */
  ask(seats: readonly number[], messageFor: (seat: number) => TurnMessage): void {
    for (const seat of seats) if (!this.players[seat].bot.inProcess) this.players[seat].ask(() => messageFor(seat));
    for (const seat of seats) {
      if (!this.players[seat].bot.inProcess) continue;
      this.thinker = this.players[seat];
      this.thinker.ask(() => messageFor(seat));
      this.now();
      this.thinker = undefined;
    }
  }

  untilAnswered(): Promise<void> {
    return this.until(() => this.players.every((player) => !player.isAwaited));
  }

  async untilTime(time: number): Promise<void> {
    let isDue = false;
    const cancel = this.clock.after(Math.max(0, time - this.now()), () => {
      isDue = true;
      this.changed();
    });
    await this.until(() => isDue).finally(cancel);
  }

  /** Sends each bot the end of the match, and gives what they log, and how they fail, over it. */
  async dismiss(ends: readonly EndMessage[]): Promise<SeatNote[]> {
    const faults: (Fault | undefined)[] = [];
    let running = this.players.length;
    for (const [index, player] of this.players.entries()) {
      void player.end(ends[index]).then((fault) => {
        faults[index] = fault;
        running--;
        this.changed();
      });
    }
    await this.until(() => running === 0);
    return this.players.flatMap((player, index) => player.takeNote(faults[index] && { fault: faults[index] }) ?? []);
  }

  async close(): Promise<void> {
    this.cancelBeat();
    await Promise.all(this.players.map((player) => player.stop()));
  }

  /** Settles once `isDone` holds. It is tried whenever a bot is heard from, and on every beat. */
  private async until(isDone: () => boolean): Promise<void> {
    while (!isDone() || this.now() - this.lastBeat > YIELD_EVERY_MS) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      this.signal?.throwIfAborted();
    }
  }

  private readonly beat = (): void => {
    this.cancelBeat = this.clock.after(BEAT_MS, this.beat);
    this.lastBeat = this.now();
    for (const player of this.players) player.checkDeadline(this.lastBeat);
    this.changed();
  };
}
