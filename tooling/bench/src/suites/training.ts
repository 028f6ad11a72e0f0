import { join } from "node:path";
import { type Figure, ROOT, run } from "../measure.ts";

/** Steps a second from TypeScript, with the caller in every seat. */
const TARGETS = { tetris: 700_000, doto: 250_000, pacman: 1_000_000, bomberman: 1_000_000 };
const AGAINST_RANDOM = 50_000;
const MATCHES = 256;
const LONG_RUN = 100_000_000;
const ALLOWED_GROWTH = 1.1;

function meter(...args: (string | number)[]): Record<string, number> {
  return JSON.parse(
    run(process.execPath, ["--expose-gc", join(ROOT, "tooling/bench/dist/training-meter.js"), ...args.map(String)])
      .stdout,
  );
}

export async function* suite(): AsyncIterable<Figure> {
  for (const [game, target] of Object.entries(TARGETS)) {
    const { perSecond } = meter(game, "speed", MATCHES);
    const { bytesPerStep } = meter(game, "allocation", game === "tetris" ? 8192 : MATCHES, 1_000_000);
    yield { name: `${game}: every seat, from TypeScript`, value: perSecond, unit: "steps/s", atLeast: target };
    yield { name: `${game}: allocated in a step that ends no match`, value: bytesPerStep, unit: "bytes", atMost: 1 };
    const script = join(ROOT, "tooling/bench/python/training_rates.py");
    const { alone, random, greedy } = JSON.parse(run("python3", [script, game, `${MATCHES}`]).stdout);
    yield { name: `${game}: every seat, from Python`, value: alone, unit: "steps/s", atLeast: target / 2 };
    yield { name: `${game}: against random, from Python`, value: random, unit: "steps/s", atLeast: AGAINST_RANDOM };
    yield { name: `${game}: against greedy, from Python`, value: greedy, unit: "steps/s" };
  }
}

export async function* memorySuite(): AsyncIterable<Figure> {
  for (const game of Object.keys(TARGETS)) {
    const { early, late, peak } = meter(game, "memory", MATCHES, LONG_RUN);
    yield { name: `${game}: held after 20 million steps`, value: early, unit: "MB" };
    yield { name: `${game}: held after 100 million`, value: late, unit: "MB", atMost: early * ALLOWED_GROWTH };
    yield { name: `${game}: the process at its peak`, value: peak, unit: "MB" };
    for (const count of [1000, 5000, 10_000]) {
      yield {
        name: `${game}: held by ${count} matches`,
        value: meter(game, "memory", count, 20 * count).late,
        unit: "MB",
      };
    }
  }
}
