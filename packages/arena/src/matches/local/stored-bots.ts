// From a bot's source in a `BotStore` to what the loader takes.
import { join } from "node:path";
import type { Bot } from "@agon/core";
import { type GameHost, nameWithParams } from "@agon/core/host";
import { BotLoader, type LoaderOptions } from "../../bots/loader.ts";
import { withoutParams } from "../../bots/spec.ts";
import type { BotStore } from "../../submissions/bot-store.ts";
import type { BotSource, BotVersion } from "../bot-version.ts";
import type { MatchSettings } from "../settings.ts";
import { forfeitOnStartFailure } from "./start-failure.ts";

/** The spec without its parameters, which make no difference to a build. */
export function programOf(botStore: BotStore, source: BotSource): string {
  if (source.kind !== "bundle") return withoutParams(source.spec);
  return (source.contest ? "contest:" : "") + join(botStore.folderOf(source.hash), source.entry);
}

export const specOf = (botStore: BotStore, source: BotSource): string =>
  source.kind === "bundle" ? nameWithParams(programOf(botStore, source), source.params) : source.spec;

/** For a match that no match service can play, as it has a person in it. It builds the bot, unless the store has its build. */
export async function loadStoredBot(
  host: GameHost,
  { flags, configs }: MatchSettings,
  { name, source }: BotVersion,
  botStore: BotStore,
  options: LoaderOptions,
): Promise<Bot> {
  const prebuilt = source.kind === "bundle" && botStore.isBuilt(source.hash);
  if (source.kind === "bundle" && !prebuilt) botStore.unpack(source.hash);
  const loader = new BotLoader(host, { ...options, flags, config: configs[0], prebuilt });
  const { bot } = await loader.load(specOf(botStore, source));
  return forfeitOnStartFailure({ ...bot, name });
}
