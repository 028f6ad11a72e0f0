import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, test, vi } from "vitest";
import { npmInstall } from "../../src/run.ts";
import { copyCheckout } from "../../src/workspace.ts";
import { expectWorkingCommand } from "../working-command.ts";

let scratch: string;
let address: string;

beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), "agon-git-"));
  await copyCheckout(join(scratch, "repository"));
  address = `git+${pathToFileURL(join(scratch, "repository"))}`;
  // The first install builds everything from nothing, and the second need not.
  vi.stubEnv("TURBO_CACHE_DIR", join(scratch, "turbo"));
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("npm install git+… gives a working agon", async (context) => {
  const project = join(scratch, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await npmInstall(project, address);
  await expectWorkingCommand(context, join(project, "node_modules/.bin/agon"));
});

test("so does npm install --global --install-links git+…", async (context) => {
  const prefix = join(scratch, "prefix");
  mkdirSync(join(prefix, "lib"), { recursive: true });
  await npmInstall(prefix, "--global", "--install-links", address);
  await expectWorkingCommand(context, join(prefix, "bin/agon"));
});
