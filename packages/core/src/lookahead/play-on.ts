import { type Agent, type AgentFactory, PROTOCOL_VERSION } from "../contracts/bot.ts";
import type { Game } from "../contracts/game.ts";
import type { Player } from "../contracts/search-state.ts";
import { InputError } from "../input/error.ts";
import { english } from "../locales/english.ts";
import type { LocalBot, StateAgent } from "../match/agent.ts";
import { botSeed } from "../random/seed.ts";

export interface PlayOnOptions {
  /** By seat, the actions that led to the state. Each step's are written here. */
  readonly lastActions?: unknown[];
  /** By seat. Those that are missing are made and kept here, as a briefing can take longer than a short rollout. */
  readonly briefings?: unknown[];
}

function ignore(): void {}

function immediate<T>(value: T | Promise<T>, bot: string): T {
  if (value instanceof Promise) throw new InputError(english("lookahead.asyncBot", { bot }));
  return value;
}

/** A loop of its own is small enough for the compiler to inline the game's whole step. */
function repeatActions(game: Game, state: unknown, actions: readonly unknown[], steps: number): void {
  for (let left = steps; left > 0 && game.seatsToAct(state).length > 0; left--) game.step(state, actions);
}

/** Plays on in place, for this many steps or to the end of the match. No time is kept. */
export function playOn(
  game: Game,
  state: unknown,
  players: readonly Player[],
  steps: number,
  seed: number,
  { lastActions: actions = players.map(() => null), briefings = [] }: PlayOnOptions = {},
): void {
  const bots: { seat: number; name: string; agent: Agent }[] = [];
  const stateBots: { seat: number; agent: StateAgent }[] = [];
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    if (player === "hold") continue;
    actions[seat] = null;
    if (player === null) continue;
    const seatSeed = botSeed(seed, seat);
    const stateAgent = (player as LocalBot).createStateAgent?.(state, seat, seatSeed);
    if (stateAgent) {
      stateBots.push({ seat, agent: stateAgent });
      continue;
    }
    briefings[seat] ??= game.briefing(state, seat);
    const facts = { game: game.id, seat, bot_seed: seatSeed, briefing: briefings[seat] };
    const agent = (player.createAgent as AgentFactory)({ type: "start", protocol: PROTOCOL_VERSION, ...facts });
    bots.push({ seat, name: player.name, agent: immediate(agent, player.name) });
  }

  if (bots.length + stateBots.length === 0) {
    repeatActions(game, state, actions, steps);
    return;
  }

  const timeLeftMs = game.timeControl.limit_ms;
  for (let number = 0; number < steps; number++) {
    const acting = game.seatsToAct(state);
    if (acting.length === 0) return;
    for (let index = 0; index < bots.length; index++) {
      const { seat, name, agent } = bots[index];
      const answer = acting.includes(seat)
        ? immediate(agent.act(game.observe(state, seat), { number, timeLeftMs, debug: ignore }), name)
        : null;
      actions[seat] = game.normaliseAction?.(seat, answer) ?? answer ?? null;
    }
    for (const { seat, agent } of stateBots) actions[seat] = acting.includes(seat) ? agent.act(state) : null;
    game.step(state, actions);
  }
}
