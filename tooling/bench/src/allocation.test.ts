import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const METER = fileURLToPath(new URL("../dist/training-meter.js", import.meta.url));
/** One boxed number in each step would be 12 bytes or more. Code that seldom runs is not compiled, and boxes a few. */
const STRAY_BYTES = 6;

test.for(["tetris", "doto", "pacman", "bomberman"])("a vector step of %s allocates nothing", async (game) => {
  // Compiling on the main thread makes the result the same on a busy machine.
  const args = ["--no-concurrent-recompilation", METER, game, "allocation", "128", "250000"];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(JSON.parse(stdout).bytesPerStep).toBeLessThan(STRAY_BYTES);
});
