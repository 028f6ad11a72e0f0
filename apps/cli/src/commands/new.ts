import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileError } from "@agon/arena";
import { InputError } from "@agon/core";
import { suggest } from "@agon/core/input";
import type { Command } from "commander";
import { GAME_IDS, hostFor } from "../games.ts";
import { english } from "../locales/english.ts";
import { examples } from "../output/help.ts";
import { t } from "../output/language.ts";
import { print } from "../output/terminal.ts";
import { typescriptFiles } from "../starter-tsconfig.ts";
import { LANGUAGES, starterFiles, starterLanguages } from "../starters.ts";

interface NewOptions {
  lang: string;
  search?: boolean;
}

function createStarter(gameId: string, folder: string, { lang, search }: NewOptions): void {
  const host = hostFor(gameId);
  if (!Object.hasOwn(LANGUAGES, lang))
    throw new InputError(english("new.noStarter", { lang, advice: suggest(lang, Object.keys(LANGUAGES)) }));
  const languages = starterLanguages(host, search);
  if (!languages.includes(lang))
    throw new InputError(english("new.notForGame", { lang, game: gameId, others: languages.join(", ") || "none" }));
  const files = new Map([
    ...starterFiles(host, lang, basename(resolve(folder)), search),
    ...(lang === "ts" ? typescriptFiles(host, folder) : []),
  ]);
  const [source] = files.keys();
  const taken = [...files.keys()].find((name) => existsSync(join(folder, name)));
  if (taken) throw new InputError(english("new.exists", { path: join(folder, taken) }));
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, content] of files) writeFileSync(join(folder, name), content, { flag: "wx" });
  } catch (error) {
    throw fileError(folder, error);
  }
  // A bare name could be taken for a built-in bot.
  const path = Object.hasOwn(host.bots, folder) ? `./${folder}` : folder;
  const typed = /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `"${path}"`;
  print(t("ui.new.done", { path: join(folder, source), game: gameId, bot: typed }));
}

export function addNew(program: Command): void {
  program
    .command("new")
    .description("write a starter bot that plays as it is")
    .argument("<game>", GAME_IDS.join(", "))
    .argument("<folder>", "made if it is not there")
    .option("--lang <language>", Object.keys(LANGUAGES).join(", "), "python")
    .option("--search", "write one that looks ahead on the game's engine")
    .addHelpText(
      "after",
      examples({
        "agon new tetris mybot --lang cpp": "a C++ bot, which Agon builds before each match",
        "agon new bomberman mybot --search": "a Python bot that tries each move on the engine",
      }),
    )
    .action(createStarter);
}
