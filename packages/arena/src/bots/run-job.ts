import { InputError } from "@agon/core";
import type { ProcessSpec } from "@agon/core/host";
import { concatBytes } from "@agon/core/input";
import { decodeFile } from "../files/decode.ts";
import { english } from "../locales/english.ts";
import type { Spawn } from "../process/spawn.ts";

const JOB_LIMIT_MS = 10 * 60_000;
const MAX_OUTPUT_BYTES = 2 ** 20;
const QUOTED_CHARACTERS = 2000;

/** Runs a job such as a build to its end, and gives its stdout. `log` hears its stderr, and then its stdout. */
export async function runJob(
  spawn: Spawn,
  spec: ProcessSpec,
  signal?: AbortSignal,
  log?: (text: string) => void,
): Promise<string> {
  signal?.throwIfAborted();
  const output: Uint8Array[] = [];
  let size = 0;
  let ending: string | undefined;
  const job = spawn(spec, {
    stdout(bytes) {
      size += bytes.length;
      if (size <= MAX_OUTPUT_BYTES) output.push(bytes);
    },
    stderr: (text) => log?.(text),
    exit({ message }) {
      ending ??= message;
    },
  });
  const stop = (): void => void job.kill();
  signal?.addEventListener("abort", stop);
  await job.finish(JOB_LIMIT_MS);
  ending ??= english("process.tooSlow", { minutes: JOB_LIMIT_MS / 60_000 });
  await job.kill();
  signal?.removeEventListener("abort", stop);
  signal?.throwIfAborted();

  const stdout = decodeFile(concatBytes(output));
  log?.(stdout);
  if (job.exitStatus === 0) return stdout;
  // Some compilers report on stdout alone.
  const details = ending.includes("\n") ? "" : `\n${stdout.slice(-QUOTED_CHARACTERS)}`;
  throw new InputError(
    english("process.failed", { command: [spec.command, ...spec.args].join(" "), ending: ending + details }).trimEnd(),
  );
}
