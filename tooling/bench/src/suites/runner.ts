import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BotLoader, type LoaderOptions, ReplayWriter, sandboxProblem } from "@agon/arena";
import { runMatch, type Spectator } from "@agon/core";
import { host } from "@agon/tetris/host";
import { cpuSeconds, type Figure, median, SCRATCH } from "../measure.ts";

const WARM_UP_MATCHES = 8;
const MEASURED_MATCHES = 9;

/** The runner's own CPU from the first step to the last, with two bots in processes and a replay being written. */
async function microsecondsPerStep(options: LoaderOptions): Promise<number> {
  const file = join(SCRATCH, "greedy.mjs");
  writeFileSync(file, 'export { greedy as default } from "@agon/tetris/bots";');
  const { bot } = await new BotLoader(host, { ...options, packagesUrl: import.meta.url }).load(file);

  const costs: number[] = [];
  for (let seed = 0; seed < WARM_UP_MATCHES + MEASURED_MATCHES; seed++) {
    let began = 0;
    let spent = 0;
    const meter: Spectator = {
      start() {
        began = cpuSeconds();
      },
      step(_, state) {
        if (host.game.seatsToAct(state).length === 0) spent = cpuSeconds() - began;
      },
    };
    const writer = new ReplayWriter(join(SCRATCH, `${seed}.jsonl.gz`));
    const { steps } = await runMatch(host.game, [bot, bot], { seed }, [writer, meter]);
    costs.push((spent * 1e6) / steps);
  }
  return median(costs.slice(WARM_UP_MATCHES));
}

export async function* suite(): AsyncIterable<Figure> {
  const value = await microsecondsPerStep({});
  yield { name: "the runner's CPU for a step, with two process bots", value, unit: "µs", atMost: 100 };
  yield { name: "the same, charging CPU time", value: await microsecondsPerStep({ chargeCpuTime: true }), unit: "µs" };
  if (sandboxProblem()) return;
  const sandboxed = await microsecondsPerStep({ chargeCpuTime: true, isolation: "sandbox" });
  yield { name: "the same, charging CPU time in the sandbox", value: sandboxed, unit: "µs" };
}
