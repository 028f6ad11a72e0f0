import type {
  Agent,
  AgentFactory,
  Answer,
  Bot,
  Connection,
  Fault,
  SearchTurn,
  StartMessage,
  TurnMessage,
} from "../contracts/bot.ts";
import type { Shape } from "../contracts/debug.ts";
import type { StateOf } from "../contracts/search-state.ts";
import { InputError } from "../input/error.ts";
import { english } from "../locales/english.ts";
import { systemClock } from "./clock.ts";
import { LIMITS } from "./limits.ts";

/** An agent that reads the state of a match, and leaves it as it is. */
export interface StateAgent<State = unknown> {
  /** The action in a form that `step` takes. The next call may overwrite it. */
  act(state: State): unknown;
}

/** A bot that thinks in this process. Another bot can use `createAgent` to ask what it would do. */
export interface LocalBot<Action = unknown, Observation = unknown, Briefing = unknown>
  extends Bot<Observation, Briefing> {
  createAgent(start: StartMessage<Briefing>): Agent<Action, Observation> | Promise<Agent<Action, Observation>>;
  /**
   * The same agent, for a caller that has the match's state and so need build no briefing and no observation. It plays
   * exactly as that of `createAgent` does with this `bot_seed`.
   */
  createStateAgent?(state: unknown, seat: number, botSeed: number): StateAgent;
}

export function isPromise<T>(value: T | Promise<T>): value is Promise<T> {
  return typeof (value as Partial<Promise<T>> | null | undefined)?.then === "function";
}

function faultOf(error: unknown): Fault {
  return { status: "crash", message: error instanceof Error ? (error.stack ?? error.message) : String(error) };
}

function withoutEngine(): never {
  throw new InputError(english("lookahead.noEngine"));
}

/** Answers at once unless `act` is async, so that the agent's clock stops before another seat's code runs. */
function takeTurn(agent: Agent, message: TurnMessage, stateOf: StateOf): Answer | Promise<Answer> {
  const texts: string[] = [];
  const shapes: Shape[] = [];
  const answer = (action: unknown): Answer => ({
    turn: message.turn,
    // JSON would make an object of a typed array, and the bot may reuse its memory.
    action: action instanceof Float64Array ? Array.from(action) : (action ?? null),
    debug: texts.length > 0 ? { text: texts.join("\n"), ...(shapes.length > 0 && { shapes }) } : undefined,
  });
  const turn: SearchTurn = {
    number: message.turn,
    timeLeftMs: message.time_left_ms,
    keys: message.keys,
    debug(text, drawn = []) {
      texts.push(String(text));
      for (const shape of drawn) shapes.push(shape);
    },
    state: (seed) => stateOf(message.observation, seed),
  };
  const action = agent.act(message.observation, turn);
  return isPromise(action) ? action.then(answer) : answer(action);
}

/**
 * Makes a bot of the same kind of function that a bot module exports. Nothing can interrupt it while it thinks.
 * `createStateAgent` is as in `LocalBot`.
 */
export function defineBot<Action, Observation, Briefing, State = unknown>(
  name: string,
  createAgent: AgentFactory<Action, Observation, Briefing>,
  createStateAgent?: (state: State, seat: number, botSeed: number) => StateAgent<State>,
): LocalBot<Action, Observation, Briefing> {
  const bot: LocalBot<Action, Observation, Briefing> = {
    name,
    inProcess: true,
    createAgent,
    connect(start, inbox, match): Connection<Observation> {
      let agent: Agent<Action, Observation>;
      const crash = (error: unknown): void => inbox.fault(faultOf(error));
      const load = async (): Promise<void> => {
        agent = await createAgent(start);
        if (typeof agent?.act === "function") inbox.ready();
        else crash(english("bot.needsAct"));
      };
      load().catch(crash);
      return {
        send(message) {
          try {
            const answer = takeTurn(agent, message, match?.stateOf ?? withoutEngine);
            if (isPromise(answer)) answer.then(inbox.answer, crash);
            else inbox.answer(answer);
          } catch (error) {
            crash(error);
          }
        },
        end: ({ observation, outcome }) =>
          new Promise((resolve) => {
            const cancelGrace = systemClock.after(LIMITS.graceMs, () => resolve(undefined));
            const finish = async (): Promise<undefined> => void (await agent.end?.(observation, outcome));
            void finish().catch(faultOf).then(resolve).finally(cancelGrace);
          }),
        stop: async () => {},
      };
    },
  };
  // It is not enumerable, so that `{ ...bot, createAgent }` plays by its own agent everywhere.
  return Object.defineProperty(bot, "createStateAgent", { value: createStateAgent });
}
