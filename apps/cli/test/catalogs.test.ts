import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineMessages } from "@agon/core/input";
import { Translator } from "@agon/core/translation";
import { ROOT } from "@agon/testing";
import { describe, expect, test } from "vitest";

const CHINESE = ["zh-Hans", "zh-Hant"];
const PLACEHOLDER = /\{\{(\w+)[^}]*\}\}/g;

const PACKAGES = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => [name, join(ROOT, group, name, "src/locales")]))
  .concat([["web-site", join(ROOT, "apps/web/src/site/locales")]])
  .filter(([, folder]) => existsSync(folder))
  .map(([name, folder]) => {
    const read = (language) => [language, JSON.parse(readFileSync(join(folder, `${language}.json`), "utf8"))];
    return [name, Object.fromEntries(["en", ...CHINESE].map(read))];
  });

const translator = new Translator("zh-Hans");
for (const [name, catalogs] of PACKAGES) translator.add(name, catalogs);

const placeholdersOf = (template) => [...new Set(template.match(PLACEHOLDER))].sort();
const plainColons = (text) => text.replaceAll("：", ": ");
const outline = (entries) => Object.fromEntries(entries.map(([key, template]) => [key, placeholdersOf(template)]));

test("the catalogs are found", () => {
  expect(PACKAGES.map(([name]) => name)).toEqual(expect.arrayContaining(["core", "arena", "tetris", "cli", "web"]));
});

describe.for(PACKAGES)("%s", ([namespace, catalogs]) => {
  test.for(CHINESE)("has every code in %s, with the same values", (language) => {
    const withoutSingulars = Object.entries(catalogs.en).filter(([key]) => !key.endsWith("_one"));
    expect(outline(Object.entries(catalogs[language]))).toEqual(outline(withoutSingulars));
  });

  // It fails for a message whose English is so like another's that the wrong one would be shown.
  test("has no English message that is taken for another, alone or within one", () => {
    const english = defineMessages(catalogs.en);
    for (const [key, template] of Object.entries(catalogs.en)) {
      if (/^(ui|place)\./.test(key)) continue;
      const code = key.replace(/_(one|other)$/, "");
      const sample = ([, name]) => [name, name !== "count" ? `<${name}>` : key.endsWith("_one") ? 1 : 2];
      const values = Object.fromEntries([...template.matchAll(PLACEHOLDER)].map(sample));
      const [text, expected] = [english(code, values), translator.format({ namespace, code, values })];
      expect.soft(translator.translate(text), key).toBe(expected);
      if (text.includes("\n")) continue;
      expect.soft(translator.translate(`a.zip: ${text}`), key).toBe(`a.zip: ${expected}`);
      const nested = translator.translate(`in seat 1, in turn 2, ${text}`);
      expect.soft(plainColons(nested), key).toBe(plainColons(`在座位 1，第 2 回合，${expected}`));
    }
  });
});
