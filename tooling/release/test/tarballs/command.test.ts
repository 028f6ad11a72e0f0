import { delimiter, join } from "node:path";
import { needs, scratchFolder } from "@agon/testing";
import { expect, inject, test } from "vitest";
import { readmeBlock } from "../../src/readme.ts";
import { run } from "../../src/run.ts";
import { expectWorkingCommand } from "../working-command.ts";

const programs = join(inject("project"), "node_modules/.bin");

test("the tarballs give a working agon", (context) => expectWorkingCommand(context, join(programs, "agon")));

test("the commands in its README run", async (context) => {
  needs(context, "Python");
  const script = readmeBlock(inject("project"), "@agon/cli", "sh");
  const printed = await run(scratchFolder(), ["sh", "-ec", script], { PATH: programs + delimiter + process.env.PATH });
  expect(printed).toMatch(/^match\.jsonl\.gz: /m);
});
