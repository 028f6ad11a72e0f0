import { Zip, ZipDeflate } from "fflate";
import { expect, test } from "vitest";
import { zipListing } from "./read-zip.ts";

function streamedZip(name, text) {
  const chunks = [];
  const [zip, file] = [new Zip((_, chunk) => chunks.push(chunk)), new ZipDeflate(name, { level: 9 })];
  zip.add(file);
  file.push(Buffer.from(text), true);
  zip.end();
  return Buffer.concat(chunks);
}

test.for(["bot.py", "作业/bot.py"])("a zip that was written as a stream is read: %s", async (name) => {
  const { items, read } = await zipListing(streamedZip(name, "print(1)\n"));
  expect(items.map(({ path }) => path)).toEqual([name]);
  expect(Buffer.from((await read(items))[0]).toString()).toBe("print(1)\n");
});
