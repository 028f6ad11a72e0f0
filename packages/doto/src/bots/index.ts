export { champion } from "./champion/index.ts";
export { greedy } from "./greedy.ts";
export { random } from "./random.ts";
