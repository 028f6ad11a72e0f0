import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import type { TestContext } from "vitest";
import { sharedPath } from "./paths.ts";

export const PYTHON = process.platform === "win32" ? "python" : "python3";

const succeeds = (command: string, ...args: string[]): boolean => spawnSync(command, args).status === 0;

/** A program by a setting, or else the first of its usual names on PATH. */
function findProgram(setting: string | undefined, ...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return setting ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const CHROMIUM = findProgram(process.env.AGON_CHROMIUM, "chromium", "chromium-browser", "google-chrome");
export const FIREFOX = findProgram(process.env.AGON_FIREFOX, "firefox-esr", "firefox");

const TMPFS = 0x01021994;
const APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";

const PROBES = {
  Chromium: () => CHROMIUM !== undefined,
  Firefox: () => FIREFOX !== undefined,
  Python: () => succeeds(PYTHON, "-c", "import sys; assert sys.version_info >= (3, 8)"),
  "python3.8": () => succeeds("python3.8", "--version"),
  "python3.14": () => succeeds("python3.14", "--version"),
  numpy: () => succeeds(PYTHON, "-c", "import numpy"),
  Gymnasium: () => succeeds(PYTHON, "-c", "from gymnasium.vector import AutoresetMode"),
  // Importing it takes seconds.
  "Stable-Baselines3": () =>
    succeeds(PYTHON, "-c", "from importlib.util import find_spec; assert find_spec('stable_baselines3')"),
  MoviePy: () => succeeds(PYTHON, "-c", "import moviepy"),
  pytest: () => succeeds(PYTHON, "-c", "import pytest"),
  pip: () => succeeds(PYTHON, "-m", "pip", "--version"),
  "a C++ compiler": () => succeeds("c++", "--version"),
  make: () => succeeds("make", "--version"),
  Java: () => succeeds("javac", "-version"),
  Rust: () => succeeds("cargo", "--version"),
  Go: () => succeeds("go", "version"),
  "user namespaces": () => succeeds("unshare", "--user", "--mount", "--map-root-user", "true"),
  "AppArmor's restriction not to be switched off": () =>
    !existsSync(APPARMOR_SWITCH) || readFileSync(APPARMOR_SWITCH, "utf8").trim() !== "0",
  bubblewrap: () =>
    succeeds("bwrap", "--unshare-all", "--unshare-user", "--disable-userns", "--ro-bind", "/", "/", "true"),
  Redis: () => succeeds("redis-server", "--version"),
  Linux: () => process.platform === "linux",
  "a temporary folder on a Linux disk": () => process.platform === "linux" && statfsSync(tmpdir()).type !== TMPFS,
  "POSIX signals": () => process.platform !== "win32",
  "../shared": () => existsSync(sharedPath("conformance")),
};
type Need = keyof typeof PROBES;

const found = new Map<Need, boolean>();

/** Skips the test, with a line that says what is missing. With AGON_NO_SKIPS set, as in CI, the test fails instead. */
export function needs(context: TestContext, ...wanted: Need[]): void {
  for (const need of wanted) {
    if (!found.has(need)) found.set(need, PROBES[need]());
    if (found.get(need)) continue;
    if (process.env.AGON_NO_SKIPS) throw new Error(`This test needs ${need}, which is missing.`);
    process.stderr.write(`skipped, as it needs ${need}: ${context.task.name}\n`);
    context.skip(`needs ${need}`);
  }
}
