import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Bot, type Connection, type ContestLauncher, type HostTools, InputError } from "@agon/core";
import { CONTEST } from "../rulesets.ts";
import type { PacmanBriefing, PacmanObservation } from "../types.ts";
import { JudgeConnection } from "./judge-connection.ts";
import { pythonSide } from "./shipped.ts";

/** The contest's own, then those of a program built on our `Controller`. */
const ENTRIES = ["main.py", "main.mjs", "main.js"];

const NEVER_STARTED: Connection = { send() {}, end: async () => undefined, stop: async () => {} };

function entryOf(path: string, name: string): string {
  const candidates = statSync(path).isDirectory() ? ENTRIES.map((entry) => join(path, entry)) : [path];
  const entry = candidates.find((file) => ENTRIES.includes(basename(file)) && existsSync(file));
  if (entry) return entry;
  throw new InputError(
    `${name}: an SDK program is a folder with a main.py. Name a file with ai_func without "contest:".`,
  );
}

function programBot(entry: string, name: string, tools: HostTools): Bot<PacmanObservation, PacmanBriefing> {
  return {
    name,
    connect(start, inbox) {
      const { ruleset, role } = start.briefing;
      if (ruleset !== CONTEST.name) {
        const cure = `Add --set ruleset=${CONTEST.name}, or name its ai.py, which plays under either.`;
        const message = `an SDK program keeps its own copy of the contest's rules, and would go wrong under ${ruleset}. ${cure}`;
        inbox.fault({ status: "wrong_ruleset", message });
        return NEVER_STARTED;
      }
      const isPython = entry.endsWith(".py");
      const { module, options } = pythonSide();
      const spec = isPython
        ? tools.pythonProgram(entry, start, { module, options: { ...options, is_program: true } })
        : { command: process.execPath, args: [entry], cwd: dirname(entry) };
      return new JudgeConnection((events) => tools.spawn(spec, events), role, inbox, { announcesReady: isPython });
    },
  };
}

export const contestLauncher: ContestLauncher = {
  recognises: (folder) => ["main.py", "ai_to_judger.py"].every((file) => existsSync(join(folder, file))),
  launch: async (path, name, { tools }) => programBot(entryOf(path, name), name, tools),
};
