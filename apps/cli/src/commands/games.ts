import { type ConfigKey, configKeysOf } from "@agon/arena";
import type { TimeControl } from "@agon/core";
import { type GameHost, isTunable } from "@agon/core/host";
import type { Command } from "commander";
import { HOSTS, hostFor } from "../games.ts";
import { examples } from "../output/help.ts";
import { indent, print, printJson, table } from "../output/terminal.ts";

function factsOf({ game, summary, bots, flags = [], pythonAdapter, contestLauncher, contestFormat }: GameHost) {
  return {
    id: game.id,
    title: game.title,
    summary,
    rules_version: game.rulesVersion,
    time_control: game.timeControl,
    realtime: game.realtimeRate !== undefined,
    bots: Object.keys(bots),
    bot_params: Object.fromEntries(
      Object.entries(bots).flatMap(([name, bot]) => (isTunable(bot) ? [[name, bot.params]] : [])),
    ),
    contest_bots: [
      pythonAdapter && `a Python file with ${pythonAdapter.defines}`,
      contestLauncher && "contest:PATH",
    ].filter(Boolean),
    contest_replays: contestFormat?.description ?? null,
    config: configKeysOf(game),
    flags,
  };
}

function describeTime({ per, limit_ms, first_limit_ms, on_miss }: TimeControl): string {
  const first = first_limit_ms === undefined ? "" : `, ${first_limit_ms / 1000} s for the first`;
  const miss = on_miss === "forfeit" ? "a miss forfeits" : "a miss costs that frame";
  return `${limit_ms / 1000} s ${per === "match" ? "a seat for the match" : "a turn"}${first}; ${miss}`;
}

const PARAMS_PER_ROW = 4;

function paramRows([bot, params]: [string, Readonly<Record<string, number>>]): string[][] {
  const assignments = Object.entries(params).map(([name, value]) => `${name}=${value}`);
  return Array.from({ length: Math.ceil(assignments.length / PARAMS_PER_ROW) }, (_, row) => [
    row === 0 ? `${bot}:` : "",
    assignments.slice(row * PARAMS_PER_ROW, (row + 1) * PARAMS_PER_ROW).join(", "),
  ]);
}

function describeGame(host: GameHost): string {
  const facts = factsOf(host);
  const withDefault = (key: ConfigKey): string =>
    key.default === undefined ? key.description : `${key.description} (default: ${JSON.stringify(key.default)})`.trim();
  const rows = [
    ["bots", facts.bots.join(", ")],
    ...Object.entries(facts.bot_params).flatMap(paramRows),
    ["contest bots", facts.contest_bots.join(", or ") || "none"],
    ["time", describeTime(facts.time_control) + (facts.realtime ? "; or --realtime" : "")],
    ...facts.flags.map(({ name, value, description }) => [`--${name} ${value}`, description]),
    ...facts.config.map((key) => [`--set ${key.key}=`, withDefault(key)]),
  ];
  return `${facts.id}: ${facts.title}\n${indent(`${facts.summary}\n${table(rows)}`, 2)}`;
}

function games(gameId: string | undefined, options: { json?: boolean }): void {
  const hosts = gameId === undefined ? HOSTS : [hostFor(gameId)];
  if (options.json) printJson({ games: hosts.map(factsOf) });
  else print(hosts.map(describeGame).join("\n\n"));
}

export function addGames(program: Command): void {
  program
    .command("games")
    .description("list the games, with their options and bots")
    .argument("[game]", "only this one")
    .option("--json", "print them as one JSON object")
    .addHelpText(
      "after",
      examples({ "agon games tetris": "what --set and --config can change in Tetris, and the champion's parameters" }),
    )
    .action(games);
}
