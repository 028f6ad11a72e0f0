import { expect, test } from "vitest";
import { checkLevel, DEFAULT_RULES, parseLevel } from "./index.ts";

const map = { width: 4, height: 3, tiles: [{ type: "rock", x: 1, y: 2 }], spawns: [{ x: 3, y: 0 }] };
const clean = { rules: { ...DEFAULT_RULES, player_speed: 7 }, map };
const text = JSON.stringify(clean, null, 2);
const withMap = (changes) => ({ map: { ...map, ...changes } });

test.for([
  ["a byte-order mark and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16, big-endian", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["numbers in quotes", text.replace(/: (\d+)/g, ': "$1"')],
  ["reordered and missing keys", { map, rules: { player_speed: 7 } }],
  ["keys of its author's own", { ...clean, name: "mine", author: "me" }],
])("a file with %s reads like the clean one", ([, input]) => {
  expect(checkLevel(input)).toEqual({ level: clean, errors: [], warnings: [] });
});

test.for([
  ["", "it is empty"],
  ["[]", "a level must be an object"],
  [{}, 'it is no level, as it has neither "map"'],
  [" ".repeat(9 * 2 ** 20), "larger than the limit of 8 MB"],
  [{ map, rules: [] }, "rules: must be an object"],
  [{ map, rules: { player_speed: 1000 } }, "rules.player_speed: must be an integer from 1 to 999, not 1000"],
  [{ map, rules: { bomb_countdown: 1.5 } }, "rules.bomb_countdown: must be an integer from 1 to 9999, not 1.5"],
  [{ map, rules: { bomb_explosion_range: "" } }, "rules.bomb_explosion_range: must be an integer"],
  [{ map, rules: { player_bombs: true } }, "rules.player_bombs: must be an integer"],
  [withMap({ width: 100 }), "map.width: must be an integer from 1 to 99, not 100"],
  [withMap({ tiles: {} }), "map.tiles: must be a list"],
  [withMap({ tiles: [[1, 2]] }), 'map.tiles[0]: must be an object with "x" and "y", not [1,2]'],
  [withMap({ tiles: [{ type: "rock", x: 1 }] }), "map.tiles[0].y: is missing"],
  [withMap({ tiles: [{ type: "barel", x: 1, y: 2 }] }), '(1, 2) has the unknown type "barel". Did you mean "barrel"?'],
  [withMap({ spawns: [{ x: 4, y: 0 }] }), "map.spawns[0]: the cell (4, 0) is off the map"],
  [withMap({ spawns: [] }), "the level has no spawn"],
  [withMap({ spawns: [{ x: 1, y: 2 }] }), "map.spawns[0]: the spawn at (1, 2) is on a rock"],
  [withMap({ spawns: Array(10_000).fill({ x: 0, y: 0 }) }), "over the limit of 9801"],
])("a wrong level is refused: %#", ([input, message]) => {
  expect(() => parseLevel(input)).toThrow(message);
});

test("a syntax error has its line and column", () => {
  const message = expect.stringContaining("line 3, column 3");
  expect(checkLevel('{\r\n  "rules": {}\r\n  "map": {}\r\n}').errors).toEqual([{ line: 3, column: 3, message }]);
});

test("every wrong cell is reported with its place, up to a hundred", () => {
  const tiles = [
    { type: "rock", x: 9, y: 0 },
    { type: "lava", x: 0, y: 1 },
  ];
  expect(checkLevel(withMap({ tiles }))).toMatchObject({
    level: null,
    errors: [
      { field: "map.tiles[0]", cell: { x: 9, y: 0 } },
      { field: "map.tiles[1].type", cell: { x: 0, y: 1 } },
    ],
  });
  expect(checkLevel(withMap({ tiles: Array(500).fill(tiles[0]) })).errors).toHaveLength(100);
});

test.for([
  [{ map, rules: { player_sped: 9 } }, 'rules: "player_sped" is no rule, and is ignored. Did you mean "player_speed"?'],
  [{ map, rules: { fuse: 9 } }, 'Did you mean "bomb_countdown"?'],
  [{ map, rules: { gravity: 9 } }, "The rules are player_speed,"],
  [{ map, rules: { bomb_explode_range: 125, bomb_explosion_range: 9 } }, "differs from bomb_explode_range"],
  [{ map, rule: { player_speed: 9 } }, 'Did you mean "rules"?'],
  [{ map, player_speed: 9 }, 'Did you mean "player_speed" in "rules"?'],
  [{ map, tiles: [] }, 'It belongs in "map"'],
  [withMap({ rules: {} }), 'It belongs beside "map"'],
  [withMap({ heigth: 9 }), 'Did you mean "height"?'],
])("a slip is ignored, with a warning: %#", ([input, message]) => {
  const { level, warnings } = checkLevel(input);
  expect(level).toEqual({ rules: DEFAULT_RULES, map });
  expect(warnings).toMatchObject([{ message: expect.stringContaining(message) }]);
});
