// `npm run wheel -- [folder]`. A wheel is a zip with a manifest, so Node alone can make it, with no Python build tools.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { type Files, filesOf, vendor } from "./vendor.ts";

/** Relative to `dist/`, from where this module runs. */
const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const ENGINE = "agon/node/";
const TAG = "py3-none-any";
/** So that the same sources give the same bytes. */
const FIXED_TIME = new Date(2000, 0);

const read = (path: string): Buffer => readFileSync(join(PACKAGE, path));
const lines = (...texts: string[]): Buffer => Buffer.from(`${texts.join("\n")}\n`);
const { version, description } = JSON.parse(read("package.json").toString());
const info = `agon-${version}.dist-info`;

const files: Files = {
  ...filesOf(join(PACKAGE, "python"), ["agon"], ""),
  ...filesOf(join(PACKAGE, "../core/python"), ["agon_engine"], ""),
  [`${ENGINE}package.json`]: lines('{ "type": "module" }'),
  [`${ENGINE}engine.js`]: read("dist/engine.js"),
  ...vendor(PACKAGE, ENGINE),
  [`${info}/LICENSE`]: read("../../LICENSE"),
  [`${info}/WHEEL`]: lines("Wheel-Version: 1.0", "Generator: agon", "Root-Is-Purelib: true", `Tag: ${TAG}`),
  [`${info}/METADATA`]: lines(
    "Metadata-Version: 2.1",
    "Name: agon",
    `Version: ${version}`,
    `Summary: ${description}`,
    "License: MIT",
    "Requires-Python: >=3.10",
    "Requires-Dist: numpy>=1.21",
    "Provides-Extra: gymnasium",
    'Requires-Dist: gymnasium>=1.1; extra == "gymnasium"',
    "Provides-Extra: pettingzoo",
    'Requires-Dist: pettingzoo>=1.25; extra == "pettingzoo"',
    "Provides-Extra: sb3",
    'Requires-Dist: gymnasium>=1.1; extra == "sb3"',
    'Requires-Dist: stable-baselines3>=2.6; extra == "sb3"',
    "Description-Content-Type: text/markdown",
    "",
    read("README.md").toString(),
  ),
};
const record = Object.entries(files).map(
  ([path, bytes]) => `${path},sha256=${createHash("sha256").update(bytes).digest("base64url")},${bytes.length}`,
);
files[`${info}/RECORD`] = lines(...record, `${info}/RECORD,,`);

const folder = resolve(process.argv[2] ?? "dist");
const wheel = join(folder, `agon-${version}-${TAG}.whl`);
mkdirSync(folder, { recursive: true });
writeFileSync(wheel, zipSync(files, { mtime: FIXED_TIME }));
console.log(wheel);
