import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { smallMap } from "../../test/small-map.ts";
import { doto } from "../index.ts";
import { view } from "./index.ts";

function picture(options, config = { map: smallMap(), bonus_delays: [[0]] }) {
  const state = doto.create(config, 0);
  doto.step(state, [{ move: [[12, 5]], shoot: [[0, 5]], meteor: [[12, 22]], flash: [true] }, null]);
  const defaults = { color: false, columns: 80, rows: 24, names: ["ann", "bo"] };
  return view.text(doto.briefing(state, 0), doto.observe(state, 0), { ...defaults, ...options });
}

test("all that is on the field is drawn", () => {
  expect(`\n${picture({ rows: 12 })}`).toMatchInlineSnapshot(`
    "
    ┌─────────────────────┐
    │          █          │
    │    • A   █     B    │
    │          █          │
    │          █          │
    │  ◆       █       ◆  │
    │      ×   █          │
    │          ▀          │
    │          $          │
    └─────────────────────┘
    frame 2 of 40   A ann: 0   B bo: 0
    ◆ crystal  @ carrier  ○ target  $ bonus  • fireball  × meteor"
  `);
});

test.for([
  [80, 24],
  [30, 50],
  [200, 15],
])("eight factions fit into %i by %i", ([columns, rows]) => {
  const config = { rules: { width: 100, height: 120, faction_number: 8 } };
  const lines = picture({ columns, rows, names: Array(8).fill("greedy") }, config).split("\n");
  expect(lines.length).toBeLessThanOrEqual(rows);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
});

test("colour adds nothing but colour", () => {
  expect(picture({ color: true })).not.toBe(picture({}));
  expect(stripVTControlCharacters(picture({ color: true }))).toBe(picture({}));
});
