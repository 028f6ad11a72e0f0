// Imports run one way: apps → site → arena and the games → core. Core and the games also run in a browser.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { ROOT } from "./paths.ts";

const GAMES = readdirSync(join(ROOT, "packages")).filter((name) =>
  existsSync(join(ROOT, "packages", name, "starters")),
);

function sourcesOf(name) {
  const folder = join(ROOT, "packages", name);
  return ["src", "python"]
    .filter((part) => existsSync(join(folder, part)))
    .flatMap((part) =>
      readdirSync(join(folder, part), { recursive: true }).map((file) => join(part, file).replaceAll("\\", "/")),
    )
    .filter((file) => /(?<!\.test)\.(ts|py)$/.test(file))
    .map((file) => ({ file, path: join(folder, file), text: readFileSync(join(folder, file), "utf8") }));
}

const importsOf = ({ file, text }) =>
  file.endsWith(".ts") ? ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName) : [];

/** Each use of a name in these files that the language itself does not define. */
function platformGlobals(sources) {
  const options = { lib: ["lib.es2023.d.ts"], types: [], noResolve: true, skipLibCheck: true };
  const program = ts.createProgram(
    sources.map(({ path }) => path),
    options,
  );
  const messages = program
    .getSemanticDiagnostics()
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
  return messages.filter((message) => message.startsWith("Cannot find name"));
}

test("there are games to look at", () => expect(GAMES).toContain("tetris"));

test.for(["core", "arena", "site"])("%s names no game", (name) => {
  const names = new RegExp(GAMES.join("|"), "i");
  expect(
    sourcesOf(name)
      .filter(({ text }) => names.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});

test.for(["core", "arena", ...GAMES])("%s imports no package of ours but core", (name) => {
  const ours = sourcesOf(name)
    .flatMap(importsOf)
    .filter((specifier) => /^@agon\/(?!core(\/|$))|\.\.\/(packages|apps)\/|\/src\//.test(specifier));
  expect(ours).toEqual([]);
});

test("the site imports no package of ours but the arena and core, and its API nothing of Node's", () => {
  const sources = sourcesOf("site");
  expect(sources.flatMap(importsOf).filter((specifier) => /^@agon\/(?!(core|arena)(\/|$))/.test(specifier))).toEqual(
    [],
  );
  const api = sources.filter(({ file }) => file.startsWith("src/api/")).flatMap(importsOf);
  expect(api.filter((specifier) => !/^(zod$|@agon\/core|\.\/|\.\.\/locales\/)/.test(specifier))).toEqual([]);
});

const ARENA_LAYERS =
  "locales process files sandbox submissions module-host bots checks matches roster entries ratings tournaments results compare tuning analysis".split(
    " ",
  );

test("each of the arena's folders uses only those before it", () => {
  const layerOf = (file) => ARENA_LAYERS.indexOf(file.split(/[\\/]/)[1]);
  const sources = sourcesOf("arena").filter(({ file }) => /^src\/.+\//.test(file));
  expect(sources.filter(({ file }) => layerOf(file) < 0).map(({ file }) => file)).toEqual([]);
  const upwards = sources.flatMap((source) =>
    importsOf(source)
      .filter(
        (specifier) => specifier.startsWith(".") && layerOf(join(source.file, "..", specifier)) > layerOf(source.file),
      )
      .map((specifier) => `${source.file} imports ${specifier}`),
  );
  expect(upwards).toEqual([]);
});

describe.for(["core", ...GAMES])("outside its host, %s", (name) => {
  const sources = sourcesOf(name).filter(
    ({ file }) => file.endsWith(".ts") && (name === "core" || !file.startsWith("src/host/")),
  );

  test("imports nothing of Node's", () => {
    const isNodeOnly = (specifier) =>
      specifier.startsWith("node:") ||
      builtinModules.includes(specifier) ||
      (name !== "core" && /^\..*\/host\//.test(specifier));
    expect(sources.flatMap(importsOf).filter(isNodeOnly)).toEqual([]);
  });

  test("uses no global of Node's or the DOM's", () => expect(platformGlobals(sources)).toEqual([]));

  test("uses no function whose last bit differs between engines", () => {
    const inexact = /Math\.(a?sinh?|a?cosh?|a?tanh?|atan2|hypot|exp|expm1|log\w*|pow|cbrt|random)\(|(?<!\b2) \*\* /;
    // Drawing and output may; such a line in the engine says so with this comment.
    const exempt = (file, line) => file.startsWith("src/view/") || /^\s*(\/\/|\/?\*)|for output only/.test(line);
    const found = sources.flatMap(({ file, text }) =>
      text.split("\n").filter((line) => inexact.test(line) && !exempt(file, line)),
    );
    expect(found).toEqual([]);
  });
});
