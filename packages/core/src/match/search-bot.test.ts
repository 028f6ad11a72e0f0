import { expect, test } from "vitest";
import { defineBot } from "./agent.ts";
import { builtInBot, defineSearchBot } from "./search-bot.ts";

const bots = {
  plain: defineBot("plain", () => ({ act: () => 0 })),
  deep: defineSearchBot("deep", 900, (_, nodes) => ({ act: () => nodes })),
};

test.each([
  ["deep", 900],
  ["deep:25", 25],
])("%s thinks with %i nodes, under that name", (spec, nodes) => {
  const bot = builtInBot(bots, spec);
  expect([bot.name, bot.nodes, bot.createAgent({}).act()]).toEqual([spec, nodes, nodes]);
});

test.each(["cmd:deep", "toString", "C:\\deep"])("%s is no built-in bot", (spec) => {
  expect(builtInBot(bots, spec)).toBeUndefined();
});

test.each([
  ["deep:0", "deep's nodes: must be an integer from 1 to 10000000, not 0"],
  ["deep:lots", 'not "lots"'],
  ["plain:5", "plain does not search"],
])("%s is refused", (spec, message) => {
  expect(() => builtInBot(bots, spec)).toThrow(message);
});
