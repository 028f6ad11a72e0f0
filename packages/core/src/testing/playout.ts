import { type Agent, PROTOCOL_VERSION, type Turn } from "../contracts/bot.ts";
import type { Game } from "../contracts/game.ts";
import type { LocalBot } from "../match/agent.ts";
import { Random } from "../random/random.ts";
import { botSeed } from "../random/seed.ts";

/** One match of the suite, played a step at a time. */
export class Playout {
  readonly state: unknown;
  readonly seats: readonly number[];
  /** For the suite's own choices. */
  readonly random: Random;
  stepCount = 0;
  private readonly agents: Agent[];

  constructor(
    readonly game: Game,
    bots: readonly LocalBot[],
    readonly config: unknown,
    readonly seed: number,
    private readonly maxSteps: number,
  ) {
    this.state = game.create(config, seed);
    this.seats = game.seats(this.state).map((_, seat) => seat);
    this.random = Random.fromSeed(seed, "suite");
    this.agents = this.seats.map((seat) => this.agentOf(this.random.pick(bots), seat, botSeed(seed, seat)));
  }

  get turn(): Turn {
    return { number: this.stepCount, timeLeftMs: this.game.timeControl.limit_ms, debug() {} };
  }

  /** It is briefed on the match as it stands now. */
  agentOf(bot: LocalBot, seat: number, seed: number): Agent {
    const { game } = this;
    const facts = { game: game.id, seat, bot_seed: seed, briefing: game.briefing(this.state, seat) };
    return bot.createAgent({ type: "start", protocol: PROTOCOL_VERSION, ...facts }) as Agent;
  }

  /** Yields the bots' actions for each step, and plays them, as the caller leaves them, when it is resumed. */
  *steps(): Generator<unknown[]> {
    const { game, state } = this;
    for (; game.seatsToAct(state).length > 0; this.stepCount++) {
      if (this.stepCount >= this.maxSteps) throw new Error(`the match has not ended after ${this.maxSteps} steps`);
      const acting = game.seatsToAct(state);
      const actions = this.agents.map((agent, seat) =>
        acting.includes(seat) ? agent.act(game.observe(state, seat), this.turn) : null,
      );
      yield actions;
      game.step(state, actions);
    }
  }

  /** Everything that can be seen of a state, as text. */
  snapshot(state: unknown = this.state): string {
    const { game } = this;
    const views = this.seats.map((seat) => game.observe(state, seat));
    return JSON.stringify([game.checksum(state), game.seatsToAct(state), game.outcome(state), views]);
  }
}
