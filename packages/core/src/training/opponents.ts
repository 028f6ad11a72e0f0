import type { Agent, Bot, SearchTurn } from "../contracts/bot.ts";
import type { Game, Outcome } from "../contracts/game.ts";
import type { StateOf } from "../contracts/search-state.ts";
import { seatStates } from "../lookahead/search-state.ts";
import { isPromise, type LocalBot, type StateAgent } from "../match/agent.ts";
import { startMessage } from "../match/loop.ts";
import { botSeed } from "../random/seed.ts";
import { type RemoteAgent, remoteAgent } from "./remote-agent.ts";

/** A promise if there is something to wait for. Built-in bots answer at once, and cost no trip to the event loop. */
export type Pending = Promise<unknown> | undefined;

/** Waits for both even if one fails, so that nothing is still under way when the error arrives. */
export function both(first: Pending, second: Pending): Pending {
  return first && second ? bothSettled(first, second) : (first ?? second);
}

async function bothSettled(...promises: Pending[]): Promise<void> {
  for (const result of await Promise.allSettled(promises)) if (result.status === "rejected") throw result.reason;
}

function ignore(): void {}

/** The bots of one match after another. They get the seeds that they would get in `playMatch`. */
export class Opponents {
  private readonly agents: (Agent | undefined)[] = [];
  private readonly stateAgents: (StateAgent | undefined)[] = [];
  private readonly statesOf: StateOf[] = [];
  private remotes: RemoteAgent[] = [];

  /** `bots` is by seat, with a gap for each that no bot plays. */
  constructor(
    private readonly game: Game,
    private readonly bots: readonly (Bot | LocalBot | undefined)[],
  ) {}

  seat(state: unknown, seed: number): Pending {
    return this.remotes.length > 0 ? this.stop().then(() => this.start(state, seed)) : this.start(state, seed);
  }

  /** Puts the actions of the bots among the `acting` seats into `actions`. */
  ask(state: unknown, acting: readonly number[], turn: number, actions: unknown[]): Pending {
    let pending: Pending;
    for (let index = 0; index < acting.length; index++) {
      const seat = acting[index];
      const stateAgent = this.stateAgents[seat];
      if (stateAgent) actions[seat] = stateAgent.act(state);
      else if (this.bots[seat]) pending = both(pending, this.askAgent(state, seat, turn, actions));
    }
    return pending;
  }

  end(state: unknown, outcome: Outcome): Pending {
    let pending: Pending;
    for (const [seat, agent] of this.agents.entries()) {
      const ending = agent?.end?.(this.game.observe(state, seat), outcome);
      if (isPromise(ending)) pending = both(pending, ending);
    }
    return pending;
  }

  async stop(): Promise<void> {
    const { remotes } = this;
    this.remotes = [];
    await Promise.all(remotes.map((remote) => remote.stop()));
  }

  private askAgent(state: unknown, seat: number, turn: number, actions: unknown[]): Pending {
    const agent = this.agents[seat] as Agent;
    const { game } = this;
    const take = (answer: unknown): undefined => {
      actions[seat] = game.normaliseAction?.(seat, answer) ?? answer ?? null;
    };
    const timeLeftMs = game.timeControl.limit_ms;
    const observation = game.observe(state, seat);
    const stateNow: SearchTurn["state"] = (seed) => this.statesOf[seat](observation, seed);
    const answer = agent.act(observation, { number: turn, timeLeftMs, debug: ignore, state: stateNow } as SearchTurn);
    return isPromise(answer) ? answer.then(take) : take(answer);
  }

  private start(state: unknown, seed: number): Pending {
    let pending: Pending;
    for (const [seat, bot] of this.bots.entries()) {
      if (!bot) continue;
      if ("createAgent" in bot && bot.createStateAgent) {
        this.stateAgents[seat] = bot.createStateAgent(state, seat, botSeed(seed, seat));
        continue;
      }
      const start = startMessage({ game: this.game, state, header: { seed } }, seat);
      const keep = (agent: Agent): void => {
        this.agents[seat] = agent;
      };
      if ("createAgent" in bot) {
        this.statesOf[seat] = seatStates({ game: this.game }, start);
        const agent = bot.createAgent(start);
        if (isPromise(agent)) pending = both(pending, agent.then(keep));
        else keep(agent);
      } else {
        const remote = remoteAgent(bot, start);
        this.remotes.push(remote);
        keep(remote);
        pending = both(pending, remote.ready);
      }
    }
    return pending;
  }
}
