import { once } from "node:events";
import type { Command } from "commander";
import { interruption } from "../exit.ts";
import { addGameFlags } from "../options/game-flags.ts";
import { addServerOptions, type ServerOptions } from "../options/server.ts";
import { examples } from "../output/help.ts";
import { replayOffer } from "../serve/replay-offer.ts";

async function view(path: string | undefined, options: ServerOptions): Promise<void> {
  const offer = path === undefined ? { start: "#/" } : replayOffer(path, options);
  const stop = await (await import("../serve/server.ts")).serve(offer, options);
  if (!interruption.aborted) await once(interruption, "abort");
  await stop();
}

export function addView(program: Command): void {
  const command = program
    .command("view")
    .description("open the web app, to watch and debug a replay, play, or edit a level")
    .argument("[replay]", "Agon's, or a contest's");
  addServerOptions(command);
  addGameFlags(command);
  command
    .addHelpText(
      "after",
      examples({ "agon view match.jsonl.gz": "watch a match", "agon view": "the app's first page" }),
    )
    .action(view);
}
