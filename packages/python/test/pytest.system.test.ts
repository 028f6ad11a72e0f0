import { readdirSync } from "node:fs";
import { join } from "node:path";
import { needs, scratchFolder } from "@agon/testing";
import { expect, test } from "vitest";
import { PACKAGE, python } from "./python.ts";

const FOLDER = join(PACKAGE, "test");

async function expectToPass(name) {
  const report = await python(scratchFolder(), "-m", "pytest", "-q", "-p", "no:cacheprovider", join(FOLDER, name));
  expect(report).toMatch(/\d+ passed/);
}

test.for(readdirSync(FOLDER).filter((name) => /^test_.*\.py$/.test(name)))("%s", async (name, context) => {
  needs(context, "Gymnasium", "pytest");
  await expectToPass(name);
});

test("sb3_clients.py", async (context) => {
  needs(context, "Stable-Baselines3", "MoviePy", "pytest");
  await expectToPass("sb3_clients.py");
});
