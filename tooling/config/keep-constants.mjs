import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The names that the package's own modules declare at their top level with `let`. */
function variableNames() {
  return readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => readFileSync(join("src", file), "utf8").match(/(?<=^(export )?let )\w+/gm) ?? []);
}

/**
 * esbuild turns each top-level `const` of a bundle into a `var`, which V8 must load and check at every use. This turns
 * them back, so that an engine's constants and scratch arrays are folded into its loops.
 */
export const keepConstants = {
  name: "keep-constants",
  /** @param {string} code */
  renderChunk(code) {
    // esbuild tells namesakes apart by a number.
    const isVariable = new RegExp(`^(${variableNames().join("|")})\\d*$`);
    // An enum is made by a function that is handed the variable itself, so it must stay one.
    const declaration = /^var (?=(\w+) = (?!(\/\* @__PURE__ \*\/ )?\(\(\1\d*\) => ))/gm;
    return {
      code: code.replace(declaration, (keyword, name) => (isVariable.test(name) ? keyword : "const ")),
    };
  },
};
