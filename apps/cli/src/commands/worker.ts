import { runWorker } from "@agon/arena";
import type { Command } from "commander";
import { HOSTS } from "../games.ts";
import {
  addJobsOption,
  addNoSandboxOption,
  addToolchainOption,
  type JobOptions,
  machineFrom,
  untrustedIsolation,
} from "../options/machine.ts";
import { examples } from "../output/help.ts";
import { translate } from "../output/language.ts";
import { formatScore } from "../output/result.ts";
import { oneLine, tell } from "../output/terminal.ts";

interface WorkerFlags extends JobOptions {
  redis: string;
  sandbox?: boolean;
}

async function worker(flags: WorkerFlags): Promise<void> {
  return runWorker({
    url: flags.redis,
    hosts: HOSTS,
    machine: machineFrom(flags, await untrustedIsolation(flags)),
    notify: (message) => tell(translate(message)),
    played: (bots, scores) =>
      tell(`played ${bots.map((bot, seat) => `${oneLine(bot)} ${formatScore(scores[seat])}`).join(", ")}`),
  });
}

export function addWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("play the matches of tournaments and sites that run elsewhere")
    .requiredOption("--redis <url>", "the Redis server that agon tournament or agon serve was given")
    .option("--python <path>", "the interpreter for Python bots");
  addJobsOption(command);
  addNoSandboxOption(command);
  addToolchainOption(command);
  command
    .addHelpText(
      "after",
      examples({ "agon worker --redis redis://:PASSWORD@HOST:6379": "lend this machine's cores, until Ctrl-C" }),
    )
    .action(worker);
}
