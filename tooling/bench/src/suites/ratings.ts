import { type RatedGame, rate, sprt } from "@agon/arena";
import { Random } from "@agon/core";
import { type Figure, median, rate as perSecond } from "../measure.ts";

const RESULTS = 100_000;
const RUNS = 5;

/** Random pairings in a field whose strongest bot is 1,400 Elo above its weakest. */
function secondsToRate(size: number): number {
  const random = Random.fromSeed(1, "ratings");
  const bots = Array.from({ length: size }, (_, number) => `bot ${number}`);
  const games = Array.from({ length: RESULTS }, (): RatedGame => {
    const a = Math.floor(random.fraction() * size);
    const b = (a + 1 + Math.floor(random.fraction() * (size - 1))) % size;
    const chance = 1 / (1 + Math.exp((8 * (b - a)) / size));
    return { a: bots[a], b: bots[b], score: random.fraction() < chance ? 1 : 0 };
  });
  const times = Array.from({ length: RUNS }, () => {
    const began = performance.now();
    rate(bots, games);
    return (performance.now() - began) / 1000;
  });
  return median(times);
}

export async function* suite(): AsyncIterable<Figure> {
  yield { name: "rating 200 bots over 100,000 results", value: secondsToRate(200), unit: "s", atMost: 2 };
  yield { name: "rating 1,000 bots over 100,000 results", value: secondsToRate(1000), unit: "s" };
  const tests = perSecond(() => {
    sprt([5, 20, 50, 30, 10], { model: "normalized", elo0: 0, elo1: 10, alpha: 0.05, beta: 0.05 });
    return 1;
  });
  yield { name: "one update of the pentanomial SPRT", value: 1e6 / tests, unit: "µs" };
}
