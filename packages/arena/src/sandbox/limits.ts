export const MB = 2 ** 20;

/** What one program in the sandbox may have, with all that it starts. docs/sandbox.md states these. */
export interface Limits {
  readonly memoryBytes: number;
  /** Processes and threads at one time. */
  readonly tasks: number;
  /** In each of the places where it can write. */
  readonly diskBytes: number;
  readonly files: number;
  /** On stdout and stderr together. */
  readonly outputBytes: number;
}

export const MATCH_LIMITS: Limits = {
  memoryBytes: 1024 * MB,
  tasks: 128,
  diskBytes: 256 * MB,
  files: 100_000,
  outputBytes: 256 * MB,
};

export const BUILD_LIMITS: Limits = { ...MATCH_LIMITS, memoryBytes: 4096 * MB, tasks: 256, diskBytes: 1024 * MB };
