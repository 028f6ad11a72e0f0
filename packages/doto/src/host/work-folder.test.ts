import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@agon/testing";
import { expect, test } from "vitest";
import { doto } from "../index.ts";
import { fillWorkFolder } from "./work-folder.ts";

function filledIn(temporary, program) {
  const folder = join(temporary, "agon-own");
  mkdirSync(folder);
  fillWorkFolder(folder, program, doto.resolve({}, 1));
  return readdirSync(folder).sort();
}

test.for(["temp", "link"])("a program in the temporary folder, named as %s, gets no bot's work folder", (name) => {
  const root = scratchFolder({ "temp/main.out": "", "temp/agon-other/log.txt": "" });
  symlinkSync(join(root, "temp"), join(root, "link"), "junction");
  expect(filledIn(join(root, name), join(root, "temp/main.out"))).toEqual(["Maps", "main.out"]);
});

test("a program elsewhere gets its files, whatever their names", () => {
  const root = scratchFolder({ "bot/main.out": "", "bot/agon-weights.txt": "" });
  expect(filledIn(root, join(root, "bot/main.out"))).toEqual(["Maps", "agon-weights.txt", "main.out"]);
});
