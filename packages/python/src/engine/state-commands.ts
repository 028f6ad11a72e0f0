// States that do not come from a bot's observation: `agon.State(game)`, and those of `agon.read_replay(path)`.
import { Simulator, type StateService } from "@agon/core/engine";
import { startOfReplay } from "@agon/core/host";
import { openVerifiedReplay } from "./demonstration-service.ts";
import { loadHost } from "./games.ts";
import { configure } from "./options.ts";

/** `into` is the handle of the new state. */
export type StateCommand = { readonly into: number } & (
  | {
      readonly name: "new_match";
      readonly game: string;
      readonly config: Record<string, unknown>;
      readonly seed: number;
    }
  | { readonly name: "read_replay"; readonly path: string }
  | { readonly name: "advance"; readonly origin: number; readonly steps: readonly (readonly unknown[])[] }
);

export async function answerWithState(command: StateCommand, service: StateService): Promise<void> {
  const { states } = service;
  if (command.name === "new_match") {
    const host = await loadHost(command.game);
    const state = host.game.create(configure(host, command.config, []), command.seed);
    service.sendState(states.put(command.into, new Simulator(host, state), state));
  } else if (command.name === "read_replay") {
    const { host, replay } = await openVerifiedReplay(command.path);
    const { header, steps, footer } = replay;
    const { game, state } = startOfReplay(host.game, header);
    const first = states.put(command.into, new Simulator({ game, bots: host.bots }, state), state);
    service.sendState(first, { header, actions: steps.map(({ actions }) => actions), result: footer?.result ?? null });
  } else {
    const next = states.copy(states.get(command.origin), command.into);
    for (const actions of command.steps) {
      next.simulator.game.step(next.state, actions);
      next.actions.splice(0, actions.length, ...actions);
    }
    service.sendState(next);
  }
}
