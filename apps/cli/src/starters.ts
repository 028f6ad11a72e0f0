import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { GameHost } from "@agon/core/host";
import { cppFiles, type Files, pythonFiles } from "./starter-files.ts";

interface Language {
  /** Of the starter's file. */
  readonly extension: string;
  readonly manifest: { readonly command: string; readonly build?: string };
  otherFiles?(host: GameHost): Files;
}

export const LANGUAGES: Readonly<Record<string, Language>> = {
  ts: { extension: ".ts", manifest: { command: "bot.ts" } },
  python: { extension: ".py", manifest: { command: "bot.py" }, otherFiles: pythonFiles },
  cpp: {
    extension: ".cpp",
    manifest: { command: "./bot", build: "c++ -std=c++17 -O2 -o bot bot.cpp" },
    otherFiles: cppFiles,
  },
};

const pathOf = (host: GameHost, language: string, search: boolean): string =>
  join(host.starters, (search ? "search" : "bot") + LANGUAGES[language].extension);

export function starterLanguages(host: GameHost, search = false): string[] {
  return Object.keys(LANGUAGES).filter((language) => existsSync(pathOf(host, language, search)));
}

/** The source comes first. `name` is the bot's, for its manifest. */
export function starterFiles(host: GameHost, language: string, name: string, search = false): Files {
  const { extension, manifest, otherFiles } = LANGUAGES[language];
  return [
    [`bot${extension}`, readFileSync(pathOf(host, language, search), "utf8")],
    ...(otherFiles?.(host) ?? []),
    ["agon.json", `${JSON.stringify({ name, ...manifest }, null, 2)}\n`],
  ];
}
