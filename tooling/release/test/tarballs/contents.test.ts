import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import ts from "typescript";
import { describe, expect, inject, test } from "vitest";
import { run } from "../../src/run.ts";
import { GAMES, LIBRARIES, PUBLISHED, ROOT, readManifest } from "../../src/workspace.ts";

const installed = (name) => join(inject("project"), "node_modules", name);
const filesOf = (name) =>
  readdirSync(installed(name), { recursive: true }).filter((file) => !file.startsWith("node_modules"));

// The bundler numbers a name that two modules of one chunk import.
const OTHER_WAYS_TO_IMPORT = /import\.meta\.resolve\(|createRequire\d*\(import\.meta\.url\)\(/g;

/** The packages that its code and its declarations import, or ask the place of. */
function packagesUsedBy(name) {
  const specifiers = filesOf(name)
    .filter((file) => /^dist\/[^/]+\.c?[jt]s$/.test(file))
    .map((file) => readFileSync(join(installed(name), file), "utf8").replace(OTHER_WAYS_TO_IMPORT, "import("))
    .flatMap((code) => ts.preProcessFile(code, true, true).importedFiles.map(({ fileName }) => fileName))
    .filter((specifier) => !specifier.startsWith(".") && !isBuiltin(specifier));
  return new Set(specifiers.map((specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]));
}

describe.for(PUBLISHED.map(({ name }) => name))("%s", (name) => {
  test("publint finds nothing", async () => {
    const tarball = new Uint8Array(readFileSync(inject("tarballs")[name])).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("has the licence, and nothing of the workspace", () => {
    expect(readFileSync(join(installed(name), "LICENSE"), "utf8")).toBe(readFileSync(join(ROOT, "LICENSE"), "utf8"));
    expect(filesOf(name).filter((file) => /^(src|test)\b|\.test\.|__pycache__|stale/.test(file))).toEqual([]);
    expect(JSON.stringify(readManifest(installed(name)))).not.toMatch(/@agon\/source|\.\/src\/|workspace:|catalog:/);
  });

  test("depends on what it uses, and on no more", () => {
    const { dependencies, peerDependencies } = readManifest(installed(name));
    expect(new Set(Object.keys({ ...dependencies, ...peerDependencies }))).toEqual(packagesUsedBy(name));
  });
});

test.for(LIBRARIES.map(({ name }) => name))("attw finds types and no problem in %s", async (name) => {
  const attw = join(ROOT, "tooling/release/node_modules/.bin/attw");
  const table = await run(ROOT, [attw, inject("tarballs")[name], "--no-definitely-typed", "--format=ascii"]);
  expect(table).toContain("No problems found");
});

test.for(GAMES.map(({ name }) => name))("%s pulls in core, and no other package of ours", (name) => {
  const ours = (name) =>
    Object.keys(readManifest(installed(name)).dependencies).filter((other) => other.startsWith("@agon/"));
  expect(ours(name)).toEqual(["@agon/core"]);
  expect(ours("@agon/core")).toEqual([]);
});
