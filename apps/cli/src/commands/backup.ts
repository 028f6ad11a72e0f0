import type { Command } from "commander";
import { interruption } from "../exit.ts";
import { examples } from "../output/help.ts";
import { t } from "../output/language.ts";
import { print, quoted } from "../output/terminal.ts";
import { loadServer } from "../site/load.ts";

async function backup(folder: string, destination: string): Promise<void> {
  await (await loadServer()).backUpSite(folder, destination, interruption);
  print(t("ui.site.backedUp", { destination, quoted: quoted(destination) }));
}

export function addBackup(program: Command): void {
  program
    .command("backup")
    .description("copy a contest site's folder consistently, also while the site runs")
    .argument("<folder>", "the folder that agon serve was given")
    .argument("<destination>", "a new folder, which agon serve can open as it is")
    .addHelpText("after", examples({ "agon backup site backups/monday": "keep the site as it is now" }))
    .action(backup);
}
