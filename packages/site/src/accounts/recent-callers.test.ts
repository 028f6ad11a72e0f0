import { expect, test } from "vitest";
import { RecentCallers } from "./recent-callers.ts";

const [amy, nobody] = [async () => ({ id: "amy" }), async () => undefined];

test("only accepted credentials are remembered, and only until a session ends", async () => {
  const recent = new RecentCallers();
  expect(await recent.of("token", nobody)).toBeUndefined();
  await recent.of("token", amy);
  expect([await recent.of("token", nobody), await recent.of("other", nobody)]).toEqual([{ id: "amy" }, undefined]);
  recent.forget();
  expect(await recent.of("token", nobody)).toBeUndefined();
});

test("a check that was under way when a session ended is not remembered", async () => {
  const recent = new RecentCallers();
  const checking = recent.of("token", amy);
  recent.forget();
  await checking;
  expect(await recent.of("token", nobody)).toBeUndefined();
});
