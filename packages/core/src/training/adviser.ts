import type { Bot } from "../contracts/bot.ts";
import { InputError, preview } from "../input/error.ts";
import type { EnvSlot } from "./env-slot.ts";
import { both, Opponents, type Pending } from "./opponents.ts";
import { OpponentError } from "./remote-agent.ts";
import type { EnvSetup } from "./setup.ts";
import type { Codec } from "./types.ts";

/** The bot's mind in one row, and the position that it was last asked about. */
interface Row {
  readonly opponents: Opponents;
  matchNumber: number;
  turn: number;
}

/** A bot that says what it would play in a learner's seat. It keeps its memory from one question to the next. */
export class Adviser {
  private readonly rows: readonly Row[];
  private readonly numbers: Int32Array;
  private readonly width: number;

  constructor(
    private readonly setup: EnvSetup,
    private readonly codec: Codec,
    readonly bot: Bot,
    readonly seat: number,
  ) {
    const { game, count } = setup;
    if (!codec.encodeAction) throw new InputError(`${game.id} cannot turn a bot's action into numbers`);
    const bots = setup.bots.map((_, other) => (other === seat ? bot : undefined));
    this.rows = Array.from({ length: count }, () => ({
      opponents: new Opponents(game, bots),
      matchNumber: 0,
      turn: 0,
    }));
    this.width = codec.layout.choices.length;
    this.numbers = new Int32Array(count * this.width);
  }

  async advise(slots: readonly EnvSlot[]): Promise<Int32Array> {
    let pending: Pending;
    try {
      for (const [index, slot] of slots.entries()) pending = both(pending, this.adviseRow(slot, index));
      await pending;
    } catch (error) {
      await pending?.catch(() => {});
      // The next question starts the bot anew.
      for (const row of this.rows) row.matchNumber = 0;
      throw error;
    }
    return this.numbers.slice();
  }

  async stop(): Promise<void> {
    await Promise.all(this.rows.map(({ opponents }) => opponents.stop()));
  }

  private adviseRow({ state, seed, matchNumber, turn }: EnvSlot, index: number): Pending {
    const row = this.rows[index];
    if (row.matchNumber === matchNumber && row.turn === turn) return undefined;
    this.numbers.fill(0, index * this.width, (index + 1) * this.width);
    if (!this.setup.game.seatsToAct(state).includes(this.seat)) return undefined;
    const ask = (): Pending => {
      const actions: unknown[] = [];
      const answer = row.opponents.ask(state, [this.seat], turn, actions);
      const take = (): undefined => this.take(state, actions[this.seat], index);
      return answer ? answer.then(take) : take();
    };
    const seated = row.matchNumber === matchNumber ? undefined : row.opponents.seat(state, seed);
    Object.assign(row, { matchNumber, turn });
    return seated ? seated.then(ask) : ask();
  }

  private take(state: unknown, action: unknown, index: number): undefined {
    if (this.codec.encodeAction?.(state, action, this.numbers, index * this.width)) return;
    throw new OpponentError(`the bot ${this.bot.name} answered ${preview(action)}, which is not an action`);
  }
}
