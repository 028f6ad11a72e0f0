// The two forms in which Agon leaves a checkout for npm: a tarball of each package, and the whole command in one folder.
import { readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { distOf, packageFolders, whenChanged } from "./freshness.mjs";
import { build, buildPaths, mustSucceed, pnpm, ROOT, STDERR, turbo, USE_LOCKFILE } from "./workspace.mjs";

/** The root's `bin` and `files` point here. */
const STANDALONE = join(ROOT, "standalone");

/**
 * Prints the path of each. One run of turbo does in parallel what each one's `prepack` would do in turn.
 * @param {string} destination
 */
export function packTarballs(destination) {
  const published = packageFolders(ROOT)
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }))
    .filter((manifest) => !manifest.private);
  // Turbo restores a build from its cache without removing the chunks of other builds.
  for (const { folder } of published) rmSync(distOf(folder), { recursive: true, force: true });
  turbo("build", "types", "commonjs");
  for (const { name, version, folder } of published) {
    const tarball = join(destination, `${name.slice(1).replace("/", "-")}-${version}.tgz`);
    mustSucceed(
      `packing ${name}`,
      pnpm(["--dir", folder, "pack", "--config.ignore-scripts=true", "--out", tarball], STDERR),
    );
    console.log(tarball);
  }
}

/** What `npm install git+…` runs in its clone, twice over. */
export function prepareStandalone() {
  // Our own install runs `prepare` too.
  if (basename(process.env.npm_execpath ?? "").startsWith("pnpm")) return;
  // npm hands its settings on. The installs below would go where the user wants Agon, and `force` would have pnpm
  // fetch the binaries of every platform.
  for (const name of Object.keys(process.env)) {
    if (/^npm_config_(global|location|prefix|force)$/i.test(name)) delete process.env[name];
  }
  build();
  // A TypeScript starter's tsconfig.json leads to the declarations of core and of its game.
  turbo("types", "--filter=!@agon/arena");
  const { inputs, outputs: built } = buildPaths();
  whenChanged(
    join(ROOT, "node_modules/.agon-deployed"),
    { inputs: [...inputs, ...built], outputs: [STANDALONE] },
    () => {
      rmSync(STANDALONE, { recursive: true, force: true });
      // npm packs no symbolic link, and crashes on a hard one.
      const layout = ["inject-workspace-packages=true", "node-linker=hoisted", "package-import-method=copy"];
      const flags = ["--prod", USE_LOCKFILE, ...layout.map((setting) => `--config.${setting}`)];
      mustSucceed("gathering the command", pnpm(["--filter=@agon/cli", "deploy", ...flags, STANDALONE], STDERR));
    },
  );
}
