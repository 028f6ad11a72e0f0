// `npm run bench -- [suite]...`: docs/performance.md explains each figure.
import { cpus } from "node:os";
import { suggest } from "@agon/core/input";
import type { Figure, Suite } from "./measure.ts";

const SUITES: Readonly<Record<string, Suite>> = {
  ratings: (await import("./suites/ratings.ts")).suite,
  runner: (await import("./suites/runner.ts")).suite,
  floods: (await import("./suites/clocks.ts")).floodSuite,
  "unfair-bots": (await import("./suites/clocks.ts")).unfairSuite,
  "honest-bots": (await import("./suites/clocks.ts")).honestSuite,
  limits: (await import("./suites/limits.ts")).suite,
  tetris: (await import("./suites/tetris.ts")).suite,
  ladder: (await import("./suites/ladder.ts")).suite,
  blunders: (await import("./suites/blunders.ts")).suite,
  pacman: (await import("./suites/pacman.ts")).suite,
  bomberman: (await import("./suites/bomberman.ts")).suite,
  doto: (await import("./suites/doto.ts")).suite,
  lookahead: (await import("./suites/lookahead.ts")).suite,
  training: (await import("./suites/training.ts")).suite,
  "training-memory": (await import("./suites/training.ts")).memorySuite,
  web: (await import("./suites/web.ts")).suite,
  tournament: (await import("./suites/tournament.ts")).suite,
  site: (await import("./suites/site.ts")).suite,
  "site-ladder": (await import("./suites/site-ladder.ts")).suite,
  "site-fit": (await import("./suites/site-ladder.ts")).fitSuite,
  soak: (await import("./suites/soak.ts")).suite,
};

function formatFigure({ name, value, unit, atLeast, atMost }: Figure): string {
  const number = (amount: number): string =>
    amount.toLocaleString("en", Number.isInteger(amount) ? {} : { maximumSignificantDigits: 3 });
  const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const bound =
    atLeast === undefined ? atMost !== undefined && `at most ${number(atMost)}` : `at least ${number(atLeast)}`;
  const target = bound ? `${bound}: ${isMet ? "met" : "MISSED"}` : "";
  return `  ${name.padEnd(64)}${number(value).padStart(11)} ${unit.padEnd(8)} ${target}`.trimEnd();
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = chosen.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". ${suggest(unknown, Object.keys(SUITES))}`);
  process.exit(2);
}
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of chosen) {
  console.log(name);
  for await (const figure of SUITES[name]()) console.log(formatFigure(figure));
}
