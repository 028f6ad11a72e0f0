import { keepConstants } from "./keep-constants.mjs";

/**
 * The build of one package. Declarations take far longer than code and only editors and publishing need them, so they
 * are a task of their own, `types`, whose output a rebuild leaves alone.
 * @param {Record<string, string>} entry each output's name, and its source file
 */
export function bundle(entry) {
  return {
    entry,
    format: ["esm"],
    target: "es2022",
    clean: ["!**/*.d.ts"],
    removeNodeProtocol: false,
    plugins: [keepConstants],
  };
}

/**
 * Every game package has the same entries. Each is one whole file, as V8 cannot fold what crosses between chunks, and
 * that costs `step` up to a fifth of its speed. So an entry's module-level state is its own.
 */
export const gameBundle = {
  ...bundle({
    index: "src/index.ts",
    bots: "src/bots/index.ts",
    view: "src/view/index.ts",
    contest: "src/contest/index.ts",
    host: "src/host/index.ts",
    training: "src/training/index.ts",
  }),
  splitting: false,
};
