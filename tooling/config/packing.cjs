// pnpm's hooks, which decide what is shipped. One turns a package's manifest in the workspace into the one in its tarball.
// The lockfile has this file's checksum: after a change, run `npm run pnpm -- install`.

/** @typedef {string | { types?: string, default: string }} Entry a plain file, or a module. Only a library's has types */

/**
 * Node and bundlers take the ES module for `require` too, so a program has one copy of each class however it loads
 * us. The CommonJS build is for loaders that know neither condition, such as Jest's.
 * @param {Entry} entry
 */
function conditionsOf(entry) {
  if (typeof entry === "string") return entry;
  if (entry.types === undefined) return entry.default;
  return {
    types: { require: entry.types.replace(/ts$/, "cts"), default: entry.types },
    module: entry.default,
    "module-sync": entry.default,
    require: entry.default.replace(/js$/, "cjs"),
    default: entry.default,
  };
}

/**
 * For resolvers that ignore `exports`, as TypeScript's does by default in a CommonJS project.
 * @param {Record<string, ReturnType<typeof conditionsOf>>} exports
 */
function olderFields({ ".": main, ...subpaths }) {
  if (typeof main !== "object") return {};
  const types = Object.entries(subpaths).flatMap(([subpath, entry]) =>
    typeof entry === "string" ? [] : [[subpath.slice("./".length), [entry.types.require]]],
  );
  return { main: main.require, types: main.types.require, typesVersions: { "*": Object.fromEntries(types) } };
}

/** @param {{ exports: Record<string, Entry>, agon?: { dependenciesAreBundled?: boolean }, [field: string]: unknown }} manifest */
function beforePacking({ agon, scripts, devDependencies, dependencies, ...manifest }) {
  const entries = Object.entries({ ...manifest.exports, "./package.json": "./package.json" });
  const exports = Object.fromEntries(entries.map(([subpath, entry]) => [subpath, conditionsOf(entry)]));
  // What a package bundles is listed so that changesets releases it after each of them. Nobody need install it.
  return { ...manifest, ...olderFields(exports), exports, ...(!agon?.dependenciesAreBundled && { dependencies }) };
}

/**
 * better-auth's peers are frameworks that it can work with. Those that happen to be in the workspace, such as Vitest,
 * would be gathered with the command.
 * @param {{ name?: string }} manifest
 */
function readPackage(manifest) {
  return manifest.name === "better-auth" ? { ...manifest, peerDependencies: {}, peerDependenciesMeta: {} } : manifest;
}

module.exports = { hooks: { beforePacking, readPackage } };
