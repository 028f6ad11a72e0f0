export { ManualClock } from "./manual-clock.ts";
export { gameProperties, type SuiteOptions } from "./suite.ts";
export { type TrainingSuiteOptions, trainingProperties } from "./training-suite.ts";
