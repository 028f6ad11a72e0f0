// A site's folder that an earlier Agon wrote must always open whole.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { agon, ROOT, scratchFolder } from "@agon/testing";
import { expect, test } from "vitest";
import { MIGRATIONS } from "../src/database/migrations.ts";
import { contentsOf } from "./frozen-site.ts";
import { serveSite } from "./site.ts";

const FROZEN = join(ROOT, "apps/cli/test/frozen");
const SITES = readdirSync(FROZEN).filter((name) => name.startsWith("site-v"));

test("there is a frozen site for each version of the schema", () => {
  // SQLite keeps `user_version` at this place in its header.
  const versions = SITES.map((name) => readFileSync(join(FROZEN, name, "site/site.sqlite")).readUInt32BE(60));
  expect(versions.sort((a, b) => a - b)).toEqual(MIGRATIONS.map((_, index) => index + 1));
});

test.for(SITES)("%s opens with its accounts, versions, ladder, replays, finals and log", async (name) => {
  const { passwords, contests } = JSON.parse(readFileSync(join(FROZEN, name, "contents.json"), "utf8"));
  const folder = join(scratchFolder(), "site");
  cpSync(join(FROZEN, name, "site"), folder, { recursive: true });
  const site = await serveSite({ folder, args: ["--no-sandbox"] });
  const admin = await site.admin();
  expect(await contentsOf(admin)).toMatchObject(contests);
  for (const [id, password] of Object.entries(passwords)) await site.signIn(id, password);

  const replays = scratchFolder();
  for (const { contest, matches } of contests) {
    for (const { id } of matches) {
      const replay = await admin.call("getReplay", { slug: contest.slug, match: id });
      writeFileSync(join(replays, `${id}.jsonl.gz`), Buffer.from(await replay.arrayBuffer()));
    }
  }
  expect(await agon(replays, "verify", ...readdirSync(replays))).toMatchObject({ status: 0 });
});
