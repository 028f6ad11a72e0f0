import { defineBot, Random } from "@agon/core";
import type { Action, Briefing, Table } from "./types.ts";

export const random = defineBot<Action, Table, Briefing>("random", (start) => {
  const chance = Random.fromSeed(start.bot_seed);
  return { act: () => chance.pick<Action>(["left", "right"]) };
});

export const greedy = defineBot<Action, Table, Briefing>("greedy", () => ({
  act: ({ row }) => (row[0] >= row[row.length - 1] ? "left" : "right"),
}));
