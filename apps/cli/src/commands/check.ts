import { BotStartError, type GameHost, InputError } from "@agon/core";
import type { Command } from "commander";
import { EXIT } from "../exit.ts";
import { GAME_IDS, hostFor } from "../games.ts";
import { addBotOptions, BOT_FORMS, type BotOptions, loaderFor, timeControlFrom } from "../options/bots.ts";
import { addConfigOptions, type ConfigOptions, matchSetup } from "../options/config.ts";
import { integerFrom } from "../options/numbers.ts";
import { examples } from "../output/help.ts";
import { counted, duration, indent, print, printJson, warn } from "../output/terminal.ts";
import { type SeatTrial, trySeat } from "../trial.ts";

interface CheckOptions extends BotOptions, ConfigOptions {
  seat?: number;
  steps: number;
  json?: boolean;
}

/** A whole match of the games that take turns or have levels, and a minute of those that run in frames. */
const DEFAULT_STEPS = 1200;
const SEAT_COUNT = 2;

function seatsToTry(host: GameHost, config: unknown, seed: number, chosen: number | undefined): number[] {
  const count = host.game.seats(host.game.create(config, seed)).length;
  if (chosen !== undefined && chosen >= count)
    throw new InputError(`--seat ${chosen}: the seats are 0 to ${count - 1}`);
  return chosen === undefined ? Array.from({ length: Math.min(count, SEAT_COUNT) }, (_, seat) => seat) : [chosen];
}

/** Where roles differ, a bot may be written for just one of them. */
function passedRoles(trials: readonly SeatTrial[]): string[] {
  const roles = [...new Set(trials.map(({ role }) => role))];
  return roles.filter((role) => trials.every((trial) => trial.role !== role || trial.problems.length === 0));
}

function describeTrial({ seat, role, turns, time_ms, slowest_ms, problems, remarks }: SeatTrial): string {
  const timing = `${counted(turns, "turn")} in ${duration(time_ms)}, the slowest ${duration(slowest_ms)}`;
  const lines = [...problems, ...remarks.map((remark) => `note: ${remark}`)].map((line) => indent(line, 2));
  return [`seat ${seat} (${role}): ${problems.length === 0 ? "ok" : "FAILED"}, ${timing}`, ...lines].join("\n");
}

async function check(gameId: string, spec: string, options: CheckOptions): Promise<void> {
  const host = hostFor(gameId);
  const setup = matchSetup(host, options, SEAT_COUNT);
  const seats = seatsToTry(host, setup.config, setup.seed, options.seat);
  const { bot, warnings, violations } = await loaderFor(host, options, setup.given).load(spec);
  for (const warning of warnings) warn(warning);

  const problems = [...violations];
  const trials: SeatTrial[] = [];
  try {
    const matchOptions = { ...setup, timeControl: timeControlFrom(host, options) };
    for (const seat of violations.length === 0 ? seats : [])
      trials.push(await trySeat(host, bot, seat, options.steps, matchOptions));
  } catch (error) {
    if (!(error instanceof BotStartError)) throw error;
    problems.push(error.message);
  }
  const roles = passedRoles(trials);
  const ok = problems.length === 0 && roles.length > 0;
  if (!ok) process.exitCode = EXIT.checkFailed;
  if (options.json) {
    printJson({ game: gameId, bot: bot.name, seed: setup.seed, ok, problems, seats: trials });
    return;
  }
  const limited = ok && trials.some((trial) => trial.problems.length > 0) ? ` as ${roles.join(" and ")} only` : "";
  const verdict = `${bot.name} ${ok ? `passes${limited}` : "fails"} (seed ${setup.seed}).`;
  print([...problems, ...trials.map(describeTrial), verdict].join("\n"));
}

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("does a bot start, answer legally and keep time? if not, why")
    .argument("<game>", GAME_IDS.join(", "))
    .argument("<bot>", "it plays greedy from each seat")
    .option("--seat <n>", "try only this seat", integerFrom(0))
    .option("--steps <n>", "stop each match after this many", integerFrom(1), DEFAULT_STEPS)
    .option("--json", "print the findings as one JSON object");
  addConfigOptions(command);
  addBotOptions(command);
  command
    .addHelpText("after", BOT_FORMS)
    .addHelpText(
      "after",
      examples({ "agon check tetris mybot.py": "exit 1, with the reasons, if it would not be let in" }),
    )
    .action(check);
}
