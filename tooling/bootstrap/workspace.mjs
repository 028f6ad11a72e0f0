import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { distOf, packageFolders, sourcesOf, whenChanged } from "./freshness.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const PNPM_PIN = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).packageManager;
const PNPM_HOME = join(ROOT, ".cache", PNPM_PIN);
const PNPM_SCRIPT = join(PNPM_HOME, "node_modules/pnpm/bin/pnpm.cjs");
const LOCKFILE = join(ROOT, "pnpm-lock.yaml");
/** Set-up talks on stderr alone, so that `--json` stays clean on a first run. */
export const STDERR = 2;
/** pnpm would otherwise obey a user's `package-lock=false`, which is meant for npm. */
export const USE_LOCKFILE = "--config.lockfile=true";
/** Its tools outnumber all the other packages, and neither `npm start` nor `npm test` needs them. */
const WITHOUT_RELEASE_TOOLS = "--filter=!@agon/release";

/**
 * Runs a Node script at the root, with pnpm on PATH, where turbo looks for it.
 * @param {string[]} args
 * @param {"inherit" | number} [stdout]
 * @returns {number} its exit status
 */
export function run(args, stdout = "inherit") {
  // Windows spells the name its own way, and a second spelling would be ignored.
  const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  const path = join(PNPM_HOME, "node_modules/.bin") + delimiter + process.env[pathKey];
  // `npm start -s` would hand its silence on to pnpm, errors and all.
  const env = { ...process.env, [pathKey]: path, npm_config_loglevel: "info", TURBO_TELEMETRY_DISABLED: "1" };
  return spawnSync(process.execPath, args, { cwd: ROOT, env, stdio: ["inherit", stdout, "inherit"] }).status ?? 1;
}

/**
 * @param {string} job
 * @param {number | null} status
 */
export function mustSucceed(job, status) {
  if (status === 0) return;
  console.error(`agon: ${job} failed; the cause is above.`);
  process.exit(1);
}

/**
 * Runs the pinned pnpm, which npm fetches the first time.
 * @param {string[]} args
 * @param {"inherit" | number} [stdout]
 */
export function pnpm(args, stdout) {
  if (!existsSync(PNPM_SCRIPT)) {
    const command = `npm install --prefix ".cache/${PNPM_PIN}" --no-save --loglevel error ${PNPM_PIN}`;
    mustSucceed(
      "fetching pnpm",
      spawnSync(command, { cwd: ROOT, shell: true, stdio: ["ignore", STDERR, STDERR] }).status,
    );
  }
  return run([PNPM_SCRIPT, ...args], stdout);
}

export function install({ releaseTools = false } = {}) {
  const manifests = [ROOT, ...packageFolders(ROOT)].map((folder) => join(folder, "package.json"));
  const stamp = join(ROOT, "node_modules", releaseTools ? ".agon-installed-all" : ".agon-installed");
  whenChanged(stamp, { inputs: [LOCKFILE, ...manifests] }, () => {
    const flags = ["--frozen-lockfile", USE_LOCKFILE, "--prod=false", "--config.confirm-modules-purge=false"];
    if (!releaseTools) flags.push(WITHOUT_RELEASE_TOOLS);
    mustSucceed("installing", pnpm(["install", ...flags, "--config.update-notifier=false"], STDERR));
  });
}

/** All that a build reads, and all that it writes. */
export function buildPaths() {
  const folders = packageFolders(ROOT);
  // The contest site's pages show each game's rules.
  const rules = ["docs/games", "docs/zh/games"].map((folder) => join(ROOT, folder));
  const inputs = [LOCKFILE, join(ROOT, "turbo.json"), ...rules, ...folders.flatMap(sourcesOf)];
  return { inputs, outputs: folders.map(distOf) };
}

/** @param {string[]} tasks */
export function turbo(...tasks) {
  mustSucceed(
    `turbo run ${tasks.join(" ")}`,
    pnpm(["exec", "turbo", "run", ...tasks, "--output-logs=errors-only"], STDERR),
  );
}

export function build() {
  install();
  whenChanged(join(ROOT, "node_modules/.agon-built"), buildPaths(), () => turbo("build"));
}
