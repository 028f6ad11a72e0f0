import { BotLoader, type LoaderOptions, timeControlWith } from "@agon/arena";
import type { Bot, TimeControl } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import type { Command } from "commander";
import { interruption } from "../exit.ts";
import { translate } from "../output/language.ts";
import { tell, warnOnce } from "../output/terminal.ts";
import { addGameFlags, gameFlags } from "./game-flags.ts";
import { integerFrom } from "./numbers.ts";

export interface BotOptions {
  python?: string;
  toolchain?: string[];
  timeLimit?: number;
  sandbox?: boolean;
  spawn?: LoaderOptions["spawn"];
}

const BOT_FORMS = `
A bot is one of:
  random, greedy       built in
  champion             built in, and the strongest; champion:200 looks at only 200 nodes a turn
  human                you, in the browser; only in agon play
  bot.py               Python: our class Bot, or a bot of the original contest
  bot.ts, bot.js       a module whose default export makes the bot
  bot.cpp              C++ with agon.hpp, which is compiled first
  a folder or archive  a zip or a tar.gz: the bot is found in it, or named by its agon.json
  "cmd:./bot --deep"   any program that speaks Agon's JSON Lines protocol
  contest:PATH         a program built on the original contest's SDK
All but cmd: may end in parameters, as in bot.py:depth=3,hole=2.5. agon games lists the champion's.`;

export function addBotOptions(command: Command): void {
  command
    .option("--time-limit <ms>", "replace the game's time limit", integerFrom(1))
    .option("--python <path>", "the interpreter for Python bots")
    .addHelpText("after", BOT_FORMS);
  addGameFlags(command);
}

export const timeControlFrom = (host: GameHost, { timeLimit }: BotOptions): Partial<TimeControl> =>
  timeControlWith(host, timeLimit);

export function loaderFor(host: GameHost, options: BotOptions, config: unknown): BotLoader {
  const flags = gameFlags(host, options);
  return new BotLoader(host, {
    python: options.python,
    toolchains: options.toolchain,
    flags,
    isolation: options.sandbox ? "sandbox" : "none",
    config,
    spawn: options.spawn,
    packagesUrl: import.meta.url,
    signal: interruption,
    progress: (message) => tell(translate(message)),
  });
}

/** A bot that breaks a contest's rule is warned about, and plays. One that is named twice is built once. */
export async function loadBots(
  host: GameHost,
  specs: readonly string[],
  options: BotOptions,
  config: unknown,
): Promise<Bot[]> {
  const loader = loaderFor(host, options, config);
  const bots: Bot[] = [];
  const warn = warnOnce();
  for (const spec of specs) {
    const { bot, warnings, violations } = await loader.load(spec, { reuse: true });
    for (const message of [...warnings, ...violations]) warn(message);
    bots.push(bot);
  }
  return bots;
}
