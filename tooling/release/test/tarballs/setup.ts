// Packs and installs once, for all the tests in this folder.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { npmInstall, run } from "../../src/run.ts";
import { PUBLISHED, ROOT } from "../../src/workspace.ts";

export default async function setup({ provide }) {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "agon 安装 ")));
  const remove = () => rmSync(project, { recursive: true, force: true });
  try {
    // An earlier build may have left such a file, and no tarball may have it.
    mkdirSync(join(ROOT, "packages/arena/dist"), { recursive: true });
    writeFileSync(join(ROOT, "packages/arena/dist/chunk-stale.js"), "");
    const paths = (await run(ROOT, ["npm", "run", "--silent", "tarballs", "--", project])).trim().split("\n");
    writeFileSync(join(project, "package.json"), "{}");
    await npmInstall(project, ...paths, "fast-check@4", "@types/node@20");
    const tarballOf = (id) => paths.find((path) => path.startsWith(join(project, `agon-${id}-`)));
    provide("project", project);
    provide("tarballs", Object.fromEntries(PUBLISHED.map(({ name, id }) => [name, tarballOf(id)])));
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}
