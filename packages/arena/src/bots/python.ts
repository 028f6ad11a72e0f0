import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, type ProcessSpec } from "@agon/core";

/** Relative to `dist/`, from where this module runs. */
const HOST_SCRIPT = fileURLToPath(new URL("../python/run_bot.py", import.meta.url));

const USUAL_COMMANDS = [["python3"], ["py", "-3"], ["python"]];
const PROBE = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode('utf-8'))";
const PROBE_LIMIT_MS = 20_000;
const UTF8_MODE = { PYTHONUTF8: "1", PYTHONIOENCODING: "utf-8" };

/** The real executable behind a command, which spares each bot the start-up of a version manager's shim. */
function probe([command, ...args]: readonly string[]): string | undefined {
  const options = { encoding: "utf8", timeout: PROBE_LIMIT_MS, windowsHide: true } as const;
  const { status, stdout } = spawnSync(command, [...args, "-c", PROBE], options);
  return status === 0 && stdout !== "" ? stdout : undefined;
}

function activeEnvironment(): string[][] {
  const home = process.env.VIRTUAL_ENV || process.env.CONDA_PREFIX;
  if (!home) return [];
  return ["bin/python", "Scripts/python.exe", "python.exe"]
    .map((path) => [join(home, path)])
    .filter(([path]) => existsSync(path));
}

/** The user's Python, which is looked for when it is first needed. */
export class Python {
  private executable: string | undefined;

  constructor(private readonly chosen?: string) {}

  find(): string {
    const { chosen } = this;
    const candidates = chosen
      ? [[existsSync(chosen) ? resolve(chosen) : chosen], chosen.split(" ")]
      : [...activeEnvironment(), ...USUAL_COMMANDS];
    for (const candidate of candidates) this.executable ??= probe(candidate);
    if (this.executable) return this.executable;
    throw new InputError(
      chosen
        ? `--python: "${chosen}" does not run as Python 3.8 or later`
        : "Python 3.8 or later was not found as python3, py -3 or python. Install it, or name it with --python.",
    );
  }

  tool(script: string, args: readonly string[]): ProcessSpec {
    return { command: this.find(), args: [script, ...args], env: UTF8_MODE };
  }

  /** `launch` tells the host what to run; python/agon_host/main.py reads it. */
  hosted(launch: Record<string, unknown>, botSeed: number, cwd: string | undefined): ProcessSpec {
    const spec = this.tool(HOST_SCRIPT, [JSON.stringify(launch)]);
    return { ...spec, cwd, env: { ...spec.env, PYTHONHASHSEED: String(botSeed) } };
  }
}
