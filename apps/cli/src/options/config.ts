import { configFiles } from "@agon/arena";
import { InputError, randomSeed } from "@agon/core";
import type { GameHost, HostFlags } from "@agon/core/host";
import { isRecord, withErrorContext } from "@agon/core/input";
import type { Command } from "commander";
import { english } from "../locales/english.ts";
import { warn } from "../output/terminal.ts";
import { collect, gameFlags } from "./game-flags.ts";
import { integerFrom } from "./numbers.ts";
import { withSettings } from "./settings.ts";

export interface ConfigOptions {
  seed?: number;
  config?: string;
  set?: string[];
}

export function addConfigOptions(
  command: Command,
  seedHelp = "fix the match's chance, and the bots' (default: a random seed)",
): void {
  addGameConfigOptions(command.option("--seed <n>", seedHelp, integerFrom(0)));
}

export function addGameConfigOptions(command: Command): void {
  command
    .option("--config <file>", "the game's config as JSON; see agon games")
    .option("--set <key=value>", "override one key of the config; may be repeated", collect);
}

function readConfig(path: string): Record<string, unknown> {
  const config = configFiles.readJson(path);
  if (!isRecord(config)) throw new InputError(english("config.notObject", { path }));
  return config;
}

function configured(host: GameHost, { config: file, set = [] }: ConfigOptions, flags: HostFlags): unknown {
  const base = file === undefined ? {} : readConfig(file);
  const written = withSettings(host, base, set);
  return host.configure?.(written, flags, { ...configFiles, warn }) ?? written;
}

/** A game that can seat any number puts the number of bots in place of the one in its config. */
function warnOfSeatCount(given: unknown, resolved: unknown, botCount: number | undefined): void {
  if (botCount === undefined || !isRecord(given) || !isRecord(resolved)) return;
  for (const [key, value] of Object.entries(given)) {
    if (value === botCount || resolved[key] !== botCount) continue;
    warn(english("config.seatCount", { key, value, count: botCount, botCount }));
  }
}

function sourceOf({ config: file, set = [] }: ConfigOptions): string {
  return file === undefined ? "config" : set.length > 0 ? english("place.fileWithSet", { file }) : file;
}

/** The complete config, the seed, and the config as the options give it. It is checked here, before any bot is built. */
export function matchSetup(
  host: GameHost,
  options: ConfigOptions,
  botCount?: number,
): { config: unknown; seed: number; given: unknown } {
  const { seed = randomSeed() } = options;
  const given = configured(host, options, gameFlags(host, options));
  const config = withErrorContext(sourceOf(options), () => host.game.resolve(given, seed, botCount));
  warnOfSeatCount(given, config, botCount);
  return { config, seed, given };
}

/** The configs that the seeds of a series pick among: checked, but with their chance still to be drawn. */
export function seriesConfigs(host: GameHost, options: ConfigOptions, botCount: number): unknown[] {
  const { game, variety } = host;
  const flags = gameFlags(host, options);
  const choices = (variety && flags[variety.flag]?.map((value) => ({ ...flags, [variety.flag]: [value] }))) ?? [flags];
  return choices.map((choice, index) => {
    const config = configured(host, options, choice);
    const resolved = withErrorContext(sourceOf(options), () => game.resolve(config, 0, botCount));
    if (index === 0) warnOfSeatCount(config, resolved, botCount);
    const { length } = withErrorContext(sourceOf(options), () => game.seats(game.create(resolved, 0)));
    if (length !== botCount) throw new InputError(english("config.otherSeats", { game: game.id, length, botCount }));
    return config;
  });
}
