import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TimeLimits } from "./time-limits.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The second at which a match expires, and why. `act` is called at each second. */
function expiry(act) {
  let reason = "";
  const limits = new TimeLimits((why) => {
    reason ||= why;
  });
  let second = 0;
  for (; !reason; second++) {
    act(limits, second);
    vi.advanceTimersByTime(1000);
  }
  limits.clear();
  expect(vi.getTimerCount()).toBe(0);
  return `${second}: ${reason}`;
}

test.each([
  ["whose page never comes", () => {}, /^15: This match has ended/],
  [
    "whose page is reloaded and then closed",
    (limits, at) => at < 4 && limits[at % 2 ? "pageLeft" : "pageCame"](),
    /^18: /,
  ],
  [
    "in which nobody moves any more",
    (limits, at) => (at === 0 ? limits.pageCame() : at === 100 && limits.moved()),
    /^400: .* 5 min/,
  ],
  ["that goes on and on", (limits, at) => (at === 0 ? limits.pageCame() : limits.moved()), /^3600: .* 60 min/],
])("a match %s expires", (_, act, expected) => {
  expect(expiry(act)).toMatch(expected);
});
