import { botSeed, randomSeed } from "../chance/seed.ts";
import { type Bot, type EndMessage, PROTOCOL_VERSION, type StartMessage, type TurnMessage } from "../contracts/bot.ts";
import type { Game, TimeControl } from "../contracts/game.ts";
import { InputError } from "../input/error.ts";
import type { MatchResult, ReplayFooter, ReplayHeader, ReplayStep } from "../replay/format.ts";
import { Ledger } from "../replay/ledger.ts";
import { type Clock, systemClock } from "./clock.ts";
import { Table } from "./table.ts";

export interface MatchOptions<Config = unknown> {
  readonly config?: Config;
  /** Drawn at random unless given. */
  readonly seed?: number;
  /** Replaces parts of the game's own. */
  readonly timeControl?: Partial<TimeControl>;
  /** Frames by the clock, where lock step waits for every answer. */
  readonly realtime?: boolean;
  readonly loadLimitMs?: number;
  readonly clock?: Clock;
  /** Stops the bots, and makes the match reject with the signal's reason. */
  readonly signal?: AbortSignal;
  /** The keys that a person holds down, which bots are told. */
  heldKeys?(): readonly string[];
}

/** Follows a match as it runs. The state is the live one, to be read only. No bot's clock runs meanwhile in lock step. */
export interface Spectator<State = unknown> {
  /** Once every bot is ready. */
  start?(header: ReplayHeader, state: State): void | Promise<void>;
  /** Before the step is played. */
  actions?(step: ReplayStep, state: State): void;
  /** After the step is played. */
  step?(step: ReplayStep, state: State): void | Promise<void>;
  end?(footer: ReplayFooter): void | Promise<void>;
}

export function startMessage(
  { game, state, header }: Pick<Ledger, "game" | "state"> & { readonly header: Pick<ReplayHeader, "seed"> },
  seat: number,
): StartMessage {
  const briefing = game.briefing(state, seat);
  return {
    type: "start",
    protocol: PROTOCOL_VERSION,
    game: game.id,
    seat,
    bot_seed: botSeed(header.seed, seat),
    briefing,
  };
}

export function endMessage(ledger: Ledger, seat: number): EndMessage {
  return { type: "end", observation: ledger.game.observe(ledger.state, seat), outcome: ledger.outcome() };
}

/** How a step ends. */
interface Pace {
  timeLeftMs(seat: number): number;
  stepEnds(): Promise<void>;
}

function lockStep(table: Table): Pace {
  return { timeLeftMs: (seat) => table.players[seat].timeLeftMs, stepEnds: () => table.untilAnswered() };
}

function realTime(table: Table, framesPerSecond: number): Pace {
  const periodMs = 1000 / framesPerSecond;
  let frameEnd = table.now();
  return {
    timeLeftMs: () => periodMs,
    stepEnds() {
      frameEnd += periodMs;
      // Racing to catch up after a stall would leave the bots frames too short to answer in.
      if (frameEnd - table.now() < periodMs / 2) frameEnd = table.now() + periodMs / 2;
      return table.untilTime(frameEnd);
    },
  };
}

async function gatherStep(table: Table, ledger: Ledger, pace: Pace, keys?: readonly string[]): Promise<ReplayStep> {
  const { game, state, stepCount: turn } = ledger;
  const acting = game.seatsToAct(state);
  const clocks = table.timeControl.per === "match" ? table.players.map((player) => player.timeLeftMs) : undefined;
  const messageFor = (seat: number): TurnMessage => ({
    type: "turn",
    turn,
    time_left_ms: pace.timeLeftMs(seat),
    clocks_ms: clocks,
    keys,
    observation: game.observe(state, seat),
  });
  table.ask(acting, messageFor);
  await pace.stepEnds();

  const step: ReplayStep = { actions: [], time_ms: [] };
  for (const [seat, player] of table.players.entries()) {
    const { action, timeMs, note } = player.takeMove(turn, acting.includes(seat));
    step.actions.push(game.normaliseAction?.(seat, action) ?? action);
    step.time_ms.push(timeMs);
    if (note) step.notes = [...(step.notes ?? []), note];
  }
  return step;
}

/** The frame loop. It keeps nothing of the steps: `playMatch` does that, and a spectator can. */
export async function runMatch<Config, State>(
  game: Game<Config, State>,
  bots: readonly Bot[],
  options: MatchOptions<Config> = {},
  spectators: readonly Spectator<State>[] = [],
): Promise<MatchResult> {
  const { config = {}, seed = randomSeed(), realtime = false, clock = systemClock } = options;
  if (realtime && !game.realtimeRate) throw new InputError(`${game.id} is played in lock step only, not in real time`);
  const timeControl = { ...game.timeControl, ...options.timeControl };
  const ledger = Ledger.open(game, { config, seed, bots: bots.map((bot) => bot.name), timeControl, realtime });
  const state = ledger.state as State;
  const table = new Table(timeControl, realtime, clock, options.signal);
  try {
    const starts = bots.map((_, seat) => startMessage(ledger, seat));
    await table.seat(bots, starts, options.loadLimitMs);
    for (const spectator of spectators) await spectator.start?.(ledger.header, state);

    const pace = realtime && game.realtimeRate ? realTime(table, game.realtimeRate(state)) : lockStep(table);
    while (!ledger.isOver) {
      options.signal?.throwIfAborted();
      const gathered = await gatherStep(table, ledger, pace, options.heldKeys?.());
      for (const spectator of spectators) spectator.actions?.(gathered, state);
      const step = ledger.apply(gathered);
      for (const spectator of spectators) await spectator.step?.(step, state);
    }

    const notes = await table.dismiss(bots.map((_, seat) => endMessage(ledger, seat)));
    const footer = { ...ledger.close(), ...(notes.length > 0 && { notes }) };
    for (const spectator of spectators) await spectator.end?.(footer);
    return footer.result;
  } finally {
    await table.close();
  }
}
