// Two releases of a copy of the checkout, by the release workflow's commands, to a registry on loopback.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@agon/testing";
import { expect, onTestFinished, test } from "vitest";
import { readmeBlock } from "../../src/readme.ts";
import { pinRegistry, requireLoopback, startRegistry } from "../../src/registry.ts";
import { npmInstall, run } from "../../src/run.ts";
import { commitAll, copyCheckout, PACKAGES, PUBLISHED, ROOT, readManifest } from "../../src/workspace.ts";

const GAME = "@agon/tetris";
const CHANGE = "A change to this game alone.";

/** With the build that the tarballs were packed from. */
async function builtCopy() {
  const copy = scratchFolder();
  await copyCheckout(copy);
  await run(copy, ["pnpm", "install", "--frozen-lockfile", "--prefer-offline", "--filter=!@agon/release"]);
  for (const { folder } of PACKAGES)
    cpSync(join(ROOT, folder, "dist"), join(copy, folder, "dist"), { recursive: true });
  return copy;
}

/** Gives each package's version, and the tags that publishing made. */
async function release(copy, env) {
  await run(copy, ["pnpm", "changeset", "version"], env);
  // The command has its version built in.
  await run(copy, ["pnpm", "--filter=@agon/cli", "build"], env);
  await commitAll(copy, "Release");
  await run(copy, ["pnpm", "changeset", "publish"], { ...env, npm_config_ignore_scripts: "true" });
  return {
    versions: Object.fromEntries(PACKAGES.map(({ name, folder }) => [name, readManifest(copy, folder).version])),
    tags: (await run(copy, ["git", "tag", "--points-at", "HEAD"])).trim().split("\n"),
  };
}

async function installFrom(registry, name) {
  const project = scratchFolder({ "package.json": "{}" });
  await npmInstall(project, `--@agon:registry=${registry.url}`, "--noproxy=127.0.0.1", name);
  const scope = join(project, "node_modules/@agon");
  const versions = Object.fromEntries(readdirSync(scope).map((id) => [`@agon/${id}`, readManifest(scope, id).version]));
  return { project, versions };
}

test("a fix to one game releases that game and what carries it, and nothing else", async () => {
  const copy = await builtCopy();
  const registry = await startRegistry(scratchFolder());
  onTestFinished(registry.stop);
  const env = await pinRegistry(copy, registry.url);
  const before = (await release(copy, env)).versions;

  writeFileSync(join(copy, ".changeset/fix.md"), `---\n"${GAME}": patch\n---\n\n${CHANGE}\n`);
  const { versions: after, tags } = await release(copy, env);
  const bumped = Object.keys(after)
    .filter((name) => after[name] !== before[name])
    .sort();
  expect(bumped).toEqual(["@agon/cli", "@agon/python", GAME, "@agon/web"]);
  expect(tags).toEqual(bumped.map((name) => `${name}@${after[name]}`));

  for (const { name, isPublished } of PACKAGES) {
    const { versions = {} } = await (await fetch(registry.url + name)).json();
    expect(Object.keys(versions), name).toEqual(isPublished ? [...new Set([before[name], after[name]])] : []);
  }

  const game = await installFrom(registry, GAME);
  expect(game.versions).toEqual({ "@agon/core": before["@agon/core"], [GAME]: after[GAME] });
  expect(readFileSync(join(game.project, "node_modules", GAME, "CHANGELOG.md"), "utf8")).toContain(CHANGE);
  const example = [process.execPath, "--input-type=module", "--eval", readmeBlock(game.project, GAME, "js")];
  expect(await run(game.project, example)).toBe(readmeBlock(game.project, GAME, "text"));

  const command = await installFrom(registry, "@agon/cli");
  expect(command.versions).toEqual(Object.fromEntries(PUBLISHED.map(({ name }) => [name, after[name]])));
  expect(await run(command.project, ["node_modules/.bin/agon", "--version"])).toBe(`${after["@agon/cli"]}\n`);

  expect(readFileSync(join(copy, "packages/python/CHANGELOG.md"), "utf8")).toContain(`${GAME}@${after[GAME]}`);
  const wheel = await run(copy, [process.execPath, "packages/python/dist/wheel.js"]);
  expect(wheel).toContain(`agon-${after["@agon/python"]}-py3-none-any.whl`);
});

test.for([
  "https://registry.invalid/",
  "http://127.0.0.1.invalid/",
  "http://127.0.0.1@registry.invalid/",
  "undefined",
  "",
])("a rehearsal refuses the registry %j", (url) =>
  expect(() => requireLoopback(url)).toThrow("publishes to 127.0.0.1 alone"),
);
