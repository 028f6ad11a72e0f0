import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { levelFromPicture } from "../levels.ts";
import { checkLevel, parseLevel } from "./index.ts";

const DATA = [4, 0, 1, 2, 3, 0];
const WORDS = Buffer.from(Uint32Array.from(DATA).buffer);
const expected = levelFromPicture("0.o \n #%.");

const tmj = (layer, map) => ({ width: 3, height: 2, layers: [{ name: "ground", data: DATA, ...layer }], ...map });
const packed = (bytes, compression) => tmj({ encoding: "base64", compression, data: bytes.toString("base64") });
const LAYER = `<layer name="ground"><data encoding="csv">${DATA}</data></layer>`;
const tmx = (body, attributes = "") =>
  `<?xml version="1.0"?>\n<map width="3" height="2" ${attributes}>\n${body}\n</map>`;
const chunk = (x, data) => ({ x, y: -1, width: 1, height: 1, data: [data] });

test.for([
  ["a list", tmj()],
  ["base64", packed(WORDS, "")],
  ["zlib", packed(deflateSync(WORDS), "zlib")],
  ["gzip", packed(gzipSync(WORDS), "gzip")],
  ["flips, in a second tileset", tmj({ data: [2 ** 31 + 13, 14, 10, 2, 12, 0] }, { tilesets: [{ firstgid: 10 }, {}] })],
  ["numbers in quotes", JSON.stringify(tmj()).replace(/\d+/g, '"$&"')],
  ["XML with a byte-order mark, blank lines and CRLF", `\uFEFF\n\n${tmx(LAYER)}`.replaceAll("\n", "\r\n")],
  ["XML in UTF-16", Buffer.from(`\uFEFF${tmx(LAYER)}`, "utf16le")],
  ["XML with an old DOCTYPE", tmx(LAYER).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map')],
  ["XML with a hidden group", tmx(`${LAYER}<group visible="0">${LAYER.replace("4,0", "4,1")}</group>`)],
])("a map with %s is read", ([, input]) => {
  expect(checkLevel(input)).toEqual({ level: expected, errors: [], warnings: [] });
});

test("an infinite map is cut down to its tiles, and may have an empty layer", () => {
  const chunks = '<chunk x="-2" y="5" width="4" height="1">0,4,0,1</chunk>';
  const layers = `<layer><data encoding="csv"/></layer><layer><data encoding="csv">${chunks}</data></layer>`;
  expect(parseLevel(tmx(layers, 'infinite="1"'))).toEqual(levelFromPicture("0.o"));
});

const LAUGHS = `<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map>&b;</map>`;
const BOMB = Buffer.alloc(20_000_000);

test.for([
  [tmj({}, { orientation: "isometric" }), 'orientation: must be "orthogonal", not "isometric"'],
  [tmj({}, { width: 100 }), "width: must be an integer from 1 to 99"],
  [tmj({}, { properties: { player_speed: "fast" } }), "properties.player_speed: must be an integer"],
  [tmj({ data: [4, 0, 0, 0, 6, 0] }), 'layer "ground": the cell (1, 1) has the unknown tile 6'],
  [tmj({ data: [4, 0, -1, 0, 0, 0] }), "the cell (2, 0) must be a tile's number, not -1"],
  [tmj({ data: [4, 0] }), "its data has 2 cells, where its size calls for 6"],
  [tmj({ visible: false }), "the level has no spawn"],
  [tmj({ encoding: "base64", data: "*" }), "not valid base64"],
  [packed(WORDS, "zstd"), '"zstd" compression cannot be read. In Tiled'],
  [packed(WORDS, "zlib"), "its zlib data is damaged"],
  [packed(WORDS.subarray(1)), "stops in the middle of a cell"],
  [packed(deflateSync(BOMB), "zlib"), "unpacks to more than its 6 cells"],
  [packed(gzipSync(BOMB), "gzip"), "unpacks to more than its 6 cells"],
  [tmj({ chunks: [chunk(-50, 4), chunk(49, 1)] }), "spread over more than 99 x 99"],
  [tmj({ chunks: [{ ...chunk(0, 4), width: 9999, height: 9999 }] }), "over 1000000 cells"],
  [tmx("<layer>"), "not valid XML at line 4, column 1: Missing end tag for element layer"],
  [`\n${tmx("<layer>")}`, "line 5, column 1"],
  [LAUGHS, "Named entity isn't defined"],
  [tmx(`${"<group>".repeat(40)}${"</group>".repeat(40)}`), "nested over 32 deep"],
  [tmx("<group>".repeat(100_000)), "nested too deeply"],
  ["<tileset/>", "it holds <tileset> and not <map>"],
])("a wrong map is refused: %#", ([input, message]) => {
  expect(() => parseLevel(input)).toThrow(message);
});

test("a misspelt rule and a rule on a layer are warned of, but not other properties", () => {
  const input = tmj({ properties: { player_bombs: 9 } }, { properties: { author: "me", playerSpeed: 9 } });
  expect(checkLevel(input)).toMatchObject({
    level: expected,
    warnings: [
      { field: "properties", message: expect.stringContaining('Did you mean "player_speed"?') },
      { field: 'layer "ground"', message: expect.stringContaining('"player_bombs" is ignored') },
    ],
  });
});
