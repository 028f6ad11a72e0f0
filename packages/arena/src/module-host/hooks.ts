// Teaches Node to run a bot as it is written: in TypeScript, and with `@agon/*` not installed beside it.
import { readFile } from "node:fs/promises";
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import type { TransformFailure } from "esbuild";

let packagesUrl: string;

export const initialize: InitializeHook<{ packagesUrl: string }> = (data) => {
  packagesUrl = data.packagesUrl;
};

/** The files that TypeScript lets a relative import stand for. */
function spellingsOf(specifier: string): string[] {
  if (!specifier.startsWith(".")) return [];
  return [specifier.replace(/\.(m?)js$/, ".$1ts"), `${specifier}.ts`, `${specifier}.js`, `${specifier}/index.ts`];
}

export const resolve: ResolveHook = async (specifier, context, nextResolve) => {
  try {
    return await nextResolve(specifier, context);
  } catch (error) {
    if (specifier.startsWith("@agon/")) return nextResolve(specifier, { ...context, parentURL: packagesUrl });
    for (const spelling of spellingsOf(specifier)) {
      try {
        return await nextResolve(spelling, context);
      } catch {
        // The first error names the import as it was written.
      }
    }
    throw error;
  }
};

const isUtf16 = (bytes: Uint8Array): boolean => bytes[0] >= 0xfe && bytes[1] >= 0xfe;

async function compile(path: string, bytes: Uint8Array, loader: "ts" | "js"): Promise<string> {
  const { transform } = await import("esbuild");
  const source = new TextDecoder(isUtf16(bytes) ? (bytes[0] === 0xff ? "utf-16le" : "utf-16be") : "utf-8").decode(
    bytes,
  );
  try {
    const options = { loader, sourcefile: path, sourcemap: "inline", target: `node${process.versions.node}` } as const;
    return (await transform(source, options)).code;
  } catch (error) {
    const [first] = (error as TransformFailure).errors ?? [];
    if (!first?.location) throw error;
    throw new SyntaxError(`${path}:${first.location.line}:${first.location.column + 1}: ${first.text}`);
  }
}

/** Node decides by the nearest package.json, and gives no line for a syntax error. A bot's own text is the better guide. */
const MODULE_SYNTAX = /^\s*(export\s|import\s*[\w{*"'])/m;

export const load: LoadHook = async (url, context, nextLoad) => {
  const isOwnSource = url.startsWith("file:") && /\.m?[jt]s$/.test(url) && !/\/(node_modules|dist)\//.test(url);
  if (!isOwnSource && !/\.m?ts$/.test(url)) return nextLoad(url, context);
  const path = fileURLToPath(url);
  const bytes = await readFile(path);
  const isTypeScript = url.endsWith("ts");
  if (!isTypeScript && !isUtf16(bytes) && !MODULE_SYNTAX.test(bytes.toString())) return nextLoad(url, context);
  return { format: "module", source: await compile(path, bytes, isTypeScript ? "ts" : "js"), shortCircuit: true };
};
