export { greedy } from "./greedy.ts";
export { random } from "./random.ts";
