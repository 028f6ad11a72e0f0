import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** Gives the content for a path with forward slashes, such as `assets/index.js`, or undefined if there is none. */
export type Site = (path: string) => Uint8Array | string | undefined | Promise<Uint8Array | string | undefined>;

function withMeta(page: string, name: string, content: string): string {
  const escaped = content.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return page.replace(new RegExp(`(?<=name="${name}" content=")[^"]*`), () => escaped);
}

/**
 * The web app's files by their paths, set to begin on the page at `start`, such as `#/live`. Without `savedRoute`, the
 * page keeps its drafts and matches in the browser. Only a contest site has the pages that call the site's API.
 */
export function appFiles(
  start: string,
  { savedRoute = "", isContestSite = false } = {},
): Map<string, Uint8Array | string> {
  const folder = dirname(fileURLToPath(import.meta.resolve("@agon/web/index.html")));
  const files = new Map<string, Uint8Array | string>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(folder, path).replaceAll(sep, "/"), readFileSync(path));
  }
  const page = withMeta(String(files.get("index.html")), "agon-start", start);
  return files.set(
    "index.html",
    withMeta(withMeta(page, "agon-saved", savedRoute), "agon-site", isContestSite ? "yes" : ""),
  );
}
