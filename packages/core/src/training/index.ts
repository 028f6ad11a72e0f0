// For reinforcement learning: many matches at once, as tensors.
export type { BatchPolicy, PolicyBatch } from "./batch-policy.ts";
export { type Demonstration, type DemonstrationOptions, demonstrationOf } from "./demonstration.ts";
export type { Endings } from "./endings.ts";
export type { Snapshot } from "./history.ts";
export type { ObservationLayout, ObservationOptions, Observations } from "./observation.ts";
export { type MaskedPolicy, type Policy, type PolicyOptions, policyBot } from "./policy.ts";
export { OpponentError } from "./remote-agent.ts";
export type { Reward, RewardWeights } from "./reward.ts";
export type { Learner, Opponent, VectorEnvOptions } from "./setup.ts";
export { createTensors, featureNames, squash } from "./tensors.ts";
export type * from "./types.ts";
export { type ResetOptions, VectorEnv } from "./vector-env.ts";
