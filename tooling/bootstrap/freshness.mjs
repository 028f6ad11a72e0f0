import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NOT_BUILT_FROM = /^(\..*|node_modules|test|__pycache__|.*\.test\.ts)$/;

/** @param {string} root */
export function packageFolders(root) {
  return ["apps", "packages", "tooling"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")));
}

/**
 * @param {string} path
 * @returns {string[]} the name, size and time of each file at or below `path`
 */
function describe(path) {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat?.isDirectory()) return [`${path} ${stat?.size} ${stat?.mtimeMs}`];
  return readdirSync(path).flatMap((name) => (NOT_BUILT_FROM.test(name) ? [] : describe(join(path, name))));
}

/**
 * Does `job` unless `paths` are as it last left them. Outputs count too, so that a deleted one is made again.
 * @param {string} stampFile
 * @param {string[]} paths
 * @param {() => void} job
 */
export function whenChanged(stampFile, paths, job) {
  const fingerprint = () => createHash("sha256").update(paths.flatMap(describe).join("\n")).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === fingerprint()) return;
  job();
  writeFileSync(stampFile, fingerprint());
}
