// Stands behind the root's npm scripts. It is plain JavaScript, because it runs before anything is installed.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, install, pnpm, ROOT, run } from "./workspace.mjs";

/**
 * Runs a built program in this process, from the folder in which the user called npm.
 * @param {string} file
 * @param {string[]} args
 */
async function enter(file, args) {
  const path = join(ROOT, file);
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  process.argv = [process.execPath, path, ...args];
  await import(pathToFileURL(path).href);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`agon: Node 20.19 or later is needed, and this is ${process.versions.node}.`);
  process.exit(2);
}

const [task, ...args] = process.argv.slice(2);
switch (task) {
  case "start":
    build();
    await enter("apps/cli/dist/main.js", args);
    break;
  case "bench":
    build();
    await enter("tooling/bench/dist/main.js", args);
    break;
  case "wheel":
    build();
    await enter("packages/python/dist/wheel.js", args);
    break;
  case "test": {
    build();
    const vitest = join(ROOT, "tooling/config/node_modules/vitest/vitest.mjs");
    process.exitCode = run([vitest, "run", "--config", "tooling/config/vitest.mjs", "--root", ROOT, ...args]);
    break;
  }
  case "pnpm":
    install();
    process.exitCode = pnpm(args);
    break;
  // Without the frozen install, so that it can bring the lockfile up to date.
  case "bare-pnpm":
    process.exitCode = pnpm(args);
    break;
  default:
    console.error(`agon: there is no task "${task}". See the scripts in package.json.`);
    process.exitCode = 2;
}
