import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** Gives the content for a path with forward slashes, such as `assets/index.js`, or undefined if there is none. */
export type Site = (path: string) => Uint8Array | string | undefined | Promise<Uint8Array | string | undefined>;

/** The web app's files by their paths, set to begin on the page at `start`, such as `#/live`. */
export function appFiles(start: string): Map<string, Uint8Array | string> {
  const folder = dirname(fileURLToPath(import.meta.resolve("@agon/web/index.html")));
  const files = new Map<string, Uint8Array | string>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(folder, path).replaceAll(sep, "/"), readFileSync(path));
  }
  const escaped = start.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const page = String(files.get("index.html")).replace(/(?<=name="agon-start" content=")[^"]*/, () => escaped);
  return files.set("index.html", page);
}
