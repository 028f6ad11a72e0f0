// A failure here is a change to the public API. If it is meant, `npm run reports` rewrites the reports.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PYTHON } from "@agon/testing";
import { expect, test } from "vitest";
import { commandReport } from "../src/reports/command.ts";
import { libraryReport } from "../src/reports/library.ts";
import { siteReport } from "../src/reports/site.ts";
import { run } from "../src/run.ts";
import { LIBRARIES, ROOT } from "../src/workspace.ts";

const FOLDER = join(ROOT, "reports");
const HEADING =
  "<!-- `npm run reports` writes this file. A change in it is a change to what users may rely on. -->\n\n";
/** Vitest's own snapshots would write a missing file and pass. */
const IS_REWRITING = process.env.AGON_REWRITE_REPORTS === "1";

const REPORTS = {
  ...Object.fromEntries(LIBRARIES.map((library) => [`${library.id}.md`, () => libraryReport(library)])),
  "cli.md": async () => commandReport((await import("../../../apps/cli/src/program.ts")).createProgram()),
  "site.md": async () => siteReport((await import("../../../packages/site/src/http/openapi.ts")).openApiDocument()),
  "python.md": () => run(ROOT, [PYTHON, "tooling/release/python/api_report.py", "packages/python/python/agon"]),
};

if (IS_REWRITING) {
  mkdirSync(FOLDER, { recursive: true });
  for (const file of readdirSync(FOLDER)) if (!(file in REPORTS)) rmSync(join(FOLDER, file));
}

test.for(Object.keys(REPORTS))("reports/%s is up to date", async (file) => {
  const report = HEADING + (await REPORTS[file]());
  if (IS_REWRITING) writeFileSync(join(FOLDER, file), report);
  expect(report, "if this change is meant, run `npm run reports`").toBe(readFileSync(join(FOLDER, file), "utf8"));
});

test("no report outlives its package", () => {
  expect(readdirSync(FOLDER).sort()).toEqual(Object.keys(REPORTS).sort());
});
