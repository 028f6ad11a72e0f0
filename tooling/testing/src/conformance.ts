import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, type TestContext } from "vitest";
import { needs } from "./needs.ts";
import { ROOT, sharedPath } from "./paths.ts";

/** Puts a built game package through every case that was recorded from the original referee. */
export function checkConformance(context: TestContext, game: string): void {
  needs(context, "../shared");
  const built = join(ROOT, "packages", game, "dist/index.js");
  const args = [sharedPath("conformance/check.mjs"), built, sharedPath("conformance", game)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stdout + stderr).toMatch(/^[1-9]\d* passed, 0 failed$/m);
  expect(status).toBe(0);
}
