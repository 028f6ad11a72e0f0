import type { Agent, Bot } from "../contracts/bot.ts";
import type { Game } from "../contracts/game.ts";
import { InputError } from "../input/error.ts";
import type { MatchResult, Replay, ReplayFooter, ReplayHeader, ReplayStep } from "../replay/format.ts";
import { defineBot } from "./agent.ts";
import { type MatchOptions, runMatch } from "./loop.ts";

/** A bot, or just the function that picks its actions. */
export type Contestant<Action, Observation, Briefing> = Bot<Observation, Briefing> | Agent<Action, Observation>["act"];

function asBot(contestant: Contestant<unknown, unknown, unknown>, seat: number): Bot {
  if (typeof contestant === "function")
    return defineBot(contestant.name || `seat ${seat}`, () => ({ act: contestant }));
  if (typeof contestant?.connect === "function") return contestant;
  throw new InputError(`seat ${seat} needs a function from observation to action, or a bot`);
}

/** Plays one match, with a contestant for each seat. */
export async function playMatch<Config, State, Action, Observation, Briefing>(
  game: Game<Config, State, Action, Observation, Briefing>,
  contestants: readonly Contestant<NoInfer<Action>, NoInfer<Observation>, NoInfer<Briefing>>[],
  options: MatchOptions<NoInfer<Config>> = {},
): Promise<{ result: MatchResult; replay: Replay }> {
  let header!: ReplayHeader;
  let footer!: ReplayFooter;
  const steps: ReplayStep[] = [];
  const result = await runMatch(game, contestants.map(asBot), options, [
    {
      start(line) {
        header = line;
      },
      step(line) {
        steps.push(line);
      },
      end(line) {
        footer = line;
      },
    },
  ]);
  return { result, replay: { header, steps, footer } };
}
