// The process in which cases run. It names each before it begins, so that its parent knows which one ended it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { InputError, Random } from "@agon/core";
import { mutant } from "./mutate.ts";

const MAX_MESSAGE = { length: 1000, lines: 2 };
const ENGINE_TALK = /\[object \w+\]|Cannot read propert|is not a function|is not iterable|call stack/;

/** On a thread of its own, as a case that hangs never yields. CPU time does not grow with the machine's load. */
const WATCHDOG = `
const { counter, caps } = require("node:worker_threads").workerData;
const cpuMs = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;
let [watched, since] = [0, cpuMs()];
setInterval(() => {
  if (watched !== Atomics.load(counter, 0)) [watched, since] = [Atomics.load(counter, 0), cpuMs()];
  const passed = cpuMs() - since > caps.cpuMs ? "time" : process.memoryUsage.rss() > caps.megabytes * 2 ** 20 && "memory";
  if (!passed) return;
  require("node:fs").writeSync(2, "it passed the cap on " + passed);
  process.kill(process.pid, "SIGKILL");
}, 50);`;

function isClear({ message }) {
  const isShort = message.length <= MAX_MESSAGE.length && message.split("\n").length <= MAX_MESSAGE.lines;
  return message.trim() !== "" && isShort && !ENGINE_TALK.test(message);
}

const describe = (error) =>
  String(error?.stack ?? error)
    .split("\n")
    .slice(0, 6)
    .map((line) => line.slice(0, 200))
    .join("\n");

async function attempt(reader, file) {
  let use = null;
  try {
    use = await reader.load(file);
  } catch (error) {
    if (!(error instanceof InputError)) return { finding: `loading failed: ${describe(error)}` };
    return isClear(error)
      ? { outcome: "refused", message: error.message }
      : { finding: `the refusal is unclear: ${describe(error)}` };
  }
  try {
    await use();
    return { outcome: "loaded" };
  } catch (error) {
    return { finding: `it loaded, and using it failed: ${describe(error)}` };
  }
}

const tell = (message) => new Promise((resolve) => process.send(message, resolve));

/** Runs the cases of the order on the command line. The first seeds give the samples as they are, which must load. */
export async function runCases(readers) {
  const { folder, caps, only, from, count, resumeAt } = JSON.parse(process.argv[2]);
  const counter = new Int32Array(new SharedArrayBuffer(4));
  new Worker(WATCHDOG, { eval: true, workerData: { counter, caps } }).unref();
  for (const [index, [name, reader]] of Object.entries(readers).entries()) {
    if (index < resumeAt[0] || !name.includes(only ?? "")) continue;
    const file = join(folder, reader.fileName ?? "input.dat");
    for (let seed = index === resumeAt[0] ? resumeAt[1] : from; seed < from + count; seed++) {
      Atomics.add(counter, 0, 1);
      const sample = reader.samples[seed];
      const bytes = sample
        ? (reader.pack ?? Buffer.from)(Buffer.from(sample))
        : mutant(reader, Random.fromSeed(seed, name));
      writeFileSync(file, bytes);
      await tell({ begun: { index, name, seed } });
      const result = await attempt(reader, file);
      await tell(
        sample && result.outcome === "refused" ? { finding: `a sound sample was refused: ${result.message}` } : result,
      );
    }
  }
  await tell({ isDone: true });
  process.disconnect();
}
