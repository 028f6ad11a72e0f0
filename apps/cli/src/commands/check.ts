import { examine, type SeatTrial, TRIAL_STEPS } from "@agon/arena";
import { type GameHost, InputError } from "@agon/core";
import type { Command } from "commander";
import { EXIT, interruption } from "../exit.ts";
import { GAME_IDS, hostFor } from "../games.ts";
import { addBotOptions, type BotOptions, loaderFor, timeControlFrom } from "../options/bots.ts";
import { addConfigOptions, type ConfigOptions, matchSetup } from "../options/config.ts";
import { integerFrom } from "../options/numbers.ts";
import { examples } from "../output/help.ts";
import { counted, duration, indent, print, printJson, warn } from "../output/terminal.ts";

interface CheckOptions extends BotOptions, ConfigOptions {
  seat?: number;
  steps: number;
  json?: boolean;
}

const SEAT_COUNT = 2;

function seatsToTry(host: GameHost, config: unknown, seed: number, chosen: number | undefined): number[] {
  const count = host.game.seats(host.game.create(config, seed)).length;
  if (chosen !== undefined && chosen >= count)
    throw new InputError(`--seat ${chosen}: the seats are 0 to ${count - 1}`);
  return chosen === undefined ? Array.from({ length: Math.min(count, SEAT_COUNT) }, (_, seat) => seat) : [chosen];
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
  const loaded = await loaderFor(host, options, setup.given).load(spec);
  const { bot, warnings } = loaded;
  for (const warning of warnings) warn(warning);

  const matchOptions = { ...setup, timeControl: timeControlFrom(host, options), signal: interruption };
  const { problems, trials, roles } = await examine(host, loaded, seats, options.steps, matchOptions);
  const ok = roles.length > 0;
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
    .option("--steps <n>", "stop each match after this many", integerFrom(1), TRIAL_STEPS)
    .option("--json", "print the findings as one JSON object");
  addConfigOptions(command);
  addBotOptions(command);
  command
    .addHelpText(
      "after",
      examples({ "agon check tetris mybot.py": "exit 1, with the reasons, if it would not be let in" }),
    )
    .action(check);
}
