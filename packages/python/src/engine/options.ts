import { configFiles } from "@agon/arena";
import type { GameHost } from "@agon/core/host";
import type { DemonstrationOptions, ObservationOptions, Reward } from "@agon/core/training";

/** The options that batches, policy bots and demonstrations share. python/agon/options.py describes them. */
export interface SharedOptions extends ObservationOptions {
  readonly config?: Record<string, unknown>;
  readonly frame_skip?: number;
  readonly reward?: Reward;
  readonly max_episode_steps?: number;
}

/** A config may name files, as on the command line. */
export function configure(host: GameHost, config: Record<string, unknown>, warnings: string[]): unknown {
  return host.configure?.(config, {}, { ...configFiles, warn: (message) => warnings.push(message) }) ?? config;
}

export function engineOptions(
  host: GameHost,
  { config, frame_skip, max_episode_steps, ...others }: SharedOptions,
  warnings: string[] = [],
): DemonstrationOptions & { readonly maxEpisodeSteps?: number } {
  return {
    ...others,
    config: config && configure(host, config, warnings),
    frameSkip: frame_skip,
    maxEpisodeSteps: max_episode_steps,
  };
}
