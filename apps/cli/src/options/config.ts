import { configFiles } from "@agon/arena";
import { type GameHost, type HostFlags, InputError, isRecord, naming, parseJson, randomSeed } from "@agon/core";
import type { Command } from "commander";
import { warn } from "../output/terminal.ts";
import { collect, gameFlags } from "./game-flags.ts";
import { integerFrom } from "./numbers.ts";

export interface ConfigOptions {
  seed?: number;
  config?: string;
  set?: string[];
}

export function addConfigOptions(command: Command): void {
  command
    .option("--seed <n>", "fix the match's chance, and the bots' (default: a random seed)", integerFrom(0))
    .option("--config <file>", "the game's config as JSON; see agon games")
    .option("--set <key=value>", "override one key of the config; may be repeated", collect);
}

function readConfig(path: string): Record<string, unknown> {
  const config = configFiles.readJson(path);
  if (!isRecord(config)) throw new InputError(`${path}: a config must be a JSON object, in { }`);
  return config;
}

/** JSON where it looks like JSON, and otherwise text, so that a name needs no quotes. */
function parseValue(text: string): unknown {
  if (/^\s*[[{"]/.test(text)) return parseJson(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function withValue(target: unknown, [key, ...deeper]: readonly string[], value: unknown): Record<string, unknown> {
  if (target !== undefined && !isRecord(target)) throw new InputError(`what stands before ".${key}" has no keys`);
  const inner = target && Object.hasOwn(target, key) ? target[key] : undefined;
  return { ...target, [key]: deeper.length > 0 ? withValue(inner, deeper, value) : value };
}

function applySetting(config: Record<string, unknown>, setting: string): Record<string, unknown> {
  const [, path, value] = /^\s*(\w+(?:\.\w+)*)\s*=(.*)$/s.exec(setting) ?? [];
  if (path === undefined) throw new InputError(`--set ${setting}: write it as key=value`);
  if (path.includes("__proto__")) throw new InputError(`--set ${path}: there is no such key`);
  return naming(`--set ${path}`, () => withValue(config, path.split("."), parseValue(value)));
}

function configured(host: GameHost, { config: file, set = [] }: ConfigOptions, flags: HostFlags): unknown {
  const written = set.reduce(applySetting, file === undefined ? {} : readConfig(file));
  return host.configure?.(written, flags, { ...configFiles, warn }) ?? written;
}

function sourceOf({ config: file, set = [] }: ConfigOptions): string {
  return file === undefined ? "config" : set.length > 0 ? `${file} with --set` : file;
}

/** The complete config, the seed, and the config as the options give it. It is checked here, before any bot is built. */
export function matchSetup(
  host: GameHost,
  options: ConfigOptions,
  botCount?: number,
): { config: unknown; seed: number; given: unknown } {
  const { seed = randomSeed() } = options;
  const config = configured(host, options, gameFlags(host, options));
  return { config: naming(sourceOf(options), () => host.game.resolve(config, seed, botCount)), seed, given: config };
}

/** The configs that the seeds of a series pick among: checked, but with their chance still to be drawn. */
export function seriesConfigs(host: GameHost, options: ConfigOptions, botCount: number): unknown[] {
  const { game, variety } = host;
  const flags = gameFlags(host, options);
  const choices = (variety && flags[variety.flag]?.map((value) => ({ ...flags, [variety.flag]: [value] }))) ?? [flags];
  return choices.map((choice) => {
    const config = configured(host, options, choice);
    const { length } = naming(sourceOf(options), () => game.seats(game.create(game.resolve(config, 0, botCount), 0)));
    if (length !== botCount) throw new InputError(`a match of ${game.id} has ${length} seats here, not ${botCount}`);
    return config;
  });
}
