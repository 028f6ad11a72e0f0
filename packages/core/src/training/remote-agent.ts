import type { Agent, Bot, Connection, Fault, StartMessage } from "../contracts/bot.ts";
import { systemClock } from "../match/clock.ts";

/** Training keeps no time control, as a busy machine would then change the episodes. This only catches a hang. */
const PATIENCE_MS = 60_000;

export class OpponentError extends Error {
  override readonly name = "OpponentError";
}

export interface RemoteAgent extends Agent {
  /** Settles once the bot has loaded. */
  readonly ready: Promise<unknown>;
  stop(): Promise<void>;
}

/** Lets a bot that thinks elsewhere be asked like one in this process. Any fault of its is an `OpponentError`. */
export function remoteAgent(bot: Bot, start: StartMessage): RemoteAgent {
  let fault: Fault | undefined;
  let settle: ((reply: unknown) => void) | undefined;
  let lastTurn = -1;

  const fail = (cause: Fault): void => {
    fault ??= cause;
    settle?.(null);
  };
  async function reply(request: () => void): Promise<unknown> {
    const message = `it has not answered for ${PATIENCE_MS / 1000} s`;
    const cancel = systemClock.after(PATIENCE_MS, () => fail({ status: "timeout", message }));
    const answer = await new Promise((resolve) => {
      settle = resolve;
      if (fault) resolve(null);
      else request();
    }).finally(cancel);
    if (fault) throw new OpponentError(`the opponent ${bot.name} in seat ${start.seat} failed: ${fault.message}`);
    return answer;
  }

  let connection: Connection | undefined;
  const ready = reply(() => {
    connection = bot.connect(
      start,
      {
        ready: () => settle?.(null),
        answer({ turn = lastTurn, action }) {
          if (turn === lastTurn) settle?.(action);
        },
        log() {},
        excuse() {},
        fault: fail,
      },
      { realtime: false },
    );
  });
  return {
    ready,
    act: (observation, { number, timeLeftMs }) =>
      reply(() => {
        lastTurn = number;
        connection?.send({ type: "turn", turn: number, time_left_ms: timeLeftMs, observation });
      }),
    end: (observation, outcome) => connection?.end({ type: "end", observation, outcome }),
    stop: async () => connection?.stop(),
  };
}
