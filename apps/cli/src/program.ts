import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAnalyse } from "./commands/analyse.ts";
import { addBackup } from "./commands/backup.ts";
import { addCheck } from "./commands/check.ts";
import { addCompare } from "./commands/compare.ts";
import { addContest } from "./commands/contest.ts";
import { addConvert } from "./commands/convert.ts";
import { addDebug } from "./commands/debug.ts";
import { addGames } from "./commands/games.ts";
import { addLogin, addLogout } from "./commands/login.ts";
import { addNew } from "./commands/new.ts";
import { addPlay } from "./commands/play.ts";
import { addRepair } from "./commands/repair.ts";
import { addRuling } from "./commands/ruling.ts";
import { addServe } from "./commands/serve.ts";
import { addSubmit } from "./commands/submit.ts";
import { addTournament } from "./commands/tournament.ts";
import { addTune } from "./commands/tune.ts";
import { addVerify } from "./commands/verify.ts";
import { addView } from "./commands/view.ts";
import { addWorker } from "./commands/worker.ts";
import { examples } from "./output/help.ts";

/** In the order of the help. */
const COMMANDS = [
  addPlay,
  addView,
  addNew,
  addCheck,
  addDebug,
  addAnalyse,
  addVerify,
  addConvert,
  addGames,
  addTournament,
  addRuling,
  addRepair,
  addCompare,
  addTune,
  addServe,
  addBackup,
  addLogin,
  addLogout,
  addContest,
  addSubmit,
  addWorker,
];

export function createProgram(): Command {
  const program = new Command("agon")
    .description("An arena for AI-contest games: write bots, play them, and check the replays.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, "agon:")) })
    .addHelpText(
      "after",
      examples({
        "agon play tetris greedy random --watch": "watch two built-in bots",
        "agon new tetris mybot --lang python": "start a bot of your own",
        "agon play --help": "all about one command",
      }),
    );
  for (const add of COMMANDS) add(program);
  return program;
}
