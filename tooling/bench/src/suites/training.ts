import { join } from "node:path";
import { type Figure, ROOT, run } from "../measure.ts";

/**
 * `everySeat` is in steps a second from TypeScript, with the caller in every seat. The others are for `make_vec` against
 * that bot, as multiples of Gymnasium's synchronous CartPole.
 */
const TARGETS = {
  tetris: { everySeat: 700_000, random: 3, greedy: 1.25 },
  doto: { everySeat: 250_000, random: 1.5, greedy: 1 },
  pacman: { everySeat: 1_000_000, random: 5, greedy: 0.75 },
  bomberman: { everySeat: 1_000_000, random: 10, greedy: 5.8 },
};
/** Steps a second of one `gymnasium.make` environment. */
const SINGLE_TARGET = 13_600;
const MATCHES = 256;
const LONG_RUN = 100_000_000;
const ALLOWED_GROWTH = 1.1;

function meter(...args: (string | number)[]): Record<string, number> {
  return JSON.parse(
    run(process.execPath, ["--expose-gc", join(ROOT, "tooling/bench/dist/training-meter.js"), ...args.map(String)])
      .stdout,
  );
}

function* pythonFigures(game: string, targets: typeof TARGETS.tetris): Iterable<Figure> {
  const script = join(ROOT, "tooling/bench/python/training_rates.py");
  const wanted = ["alone", "cartpole", "random", "greedy", "single", "v1"];
  const rates: Record<string, number> = JSON.parse(run("python3", [script, game, `${MATCHES}`, ...wanted]).stdout);
  const unit = "steps/s";
  yield { name: `${game}: every seat, from Python`, value: rates.alone, unit, atLeast: targets.everySeat / 2 };
  yield { name: `${game}: CartPole in the same run`, value: rates.cartpole, unit };
  for (const bot of ["random", "greedy"] as const) {
    const value = rates[bot] / rates.cartpole;
    yield { name: `${game}: make_vec of -v0 against ${bot}`, value, unit: "× CartPole", atLeast: targets[bot] };
  }
  yield { name: `${game}: make_vec of -v1 against random`, value: rates.v1, unit };
  yield { name: `${game}: a single -v0 environment`, value: rates.single, unit, atLeast: SINGLE_TARGET };
}

export async function* suite(): AsyncIterable<Figure> {
  for (const [game, targets] of Object.entries(TARGETS)) {
    const { perSecond } = meter(game, "speed", MATCHES);
    const { bytesPerStep } = meter(game, "allocation", game === "tetris" ? 8192 : MATCHES, 1_000_000);
    yield {
      name: `${game}: every seat, from TypeScript`,
      value: perSecond,
      unit: "steps/s",
      atLeast: targets.everySeat,
    };
    yield { name: `${game}: allocated in a step that ends no match`, value: bytesPerStep, unit: "bytes", atMost: 1 };
    yield* pythonFigures(game, targets);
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
