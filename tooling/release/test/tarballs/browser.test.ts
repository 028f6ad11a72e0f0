import { CHROMIUM, needs } from "@agon/testing";
import { build } from "esbuild";
import { type Browser, chromium } from "playwright-core";
import { afterAll, expect, inject, test } from "vitest";
import { readmeBlock } from "../../src/readme.ts";
import { GAMES } from "../../src/workspace.ts";

const project = inject("project");
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

let browser: Browser | undefined;
afterAll(() => browser?.close());

test.for(GAMES)(
  "$name bundles without shims, and plays its README's match in a browser",
  async ({ name, entries }, context) => {
    const portable = entries.map(({ specifier }) => specifier).filter((specifier) => !specifier.endsWith("/host"));
    const reexports = portable.map((specifier, index) => `export * as entry${index} from "${specifier}";`);
    const contents = [...reexports, readmeBlock(project, name, "js")].join("\n");
    // For this platform, esbuild refuses any module of Node's.
    const options = { bundle: true, platform: "browser", format: "esm", write: false };
    const { outputFiles } = await build({ ...options, stdin: { contents, resolveDir: project } });

    needs(context, "Chromium");
    browser ??= await chromium.launch({ executablePath: CHROMIUM, args: QUIET });
    const page = await browser.newPage();
    const printed = new Promise((resolve) => {
      page.on("console", (message) => resolve(message.text())).on("pageerror", resolve);
    });
    await page.addScriptTag({ type: "module", content: outputFiles[0].text });
    expect(await printed).toBe(readmeBlock(project, name, "text").trim());
  },
);
