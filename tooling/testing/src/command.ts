import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { ROOT } from "./paths.ts";

export interface CommandResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Starts the built `agon` command in a real process. `wrapper` is a command that ends by running its arguments. */
export function startAgon(
  cwd: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
  wrapper: string[] = [],
): { child: ChildProcess; finished: Promise<CommandResult> } {
  const main = join(ROOT, "apps/cli/dist/main.js");
  const [program, ...words] = [...wrapper, process.execPath, main, ...args];
  const child = spawn(program, words, { cwd, env: { ...process.env, ...env } });
  // A test that fails half way must leave nothing running. Outside a test there is nothing to hook.
  if (expect.getState().currentTestName) onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
    });
  }
  return { child, finished: new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output }))) };
}

export function agon(cwd: string, ...args: string[]): Promise<CommandResult> {
  return startAgon(cwd, args).finished;
}
