/** What a plan is judged by. The unit is one sure hit on an enemy. */
export const WEIGHTS = {
  /** Being hit by a bomb that is already there. */
  hit: 1.5,
  /** More for a hit at the very centre of a blast, so that a lost plan can be mended step by step. */
  hitDepth: 0.3,
  /** Being hit if every enemy comes straight at us and chains whatever it can. */
  ambush: 0.5,
  /** Ending in the range of an enemy's bomb that is about to go off. */
  lingering: 0.3,
  /** For each cell of the way to the nearest enemy, on average over the plan. */
  distance: 0.04,
  /** Having to wait a whole fuse for a blast to chain to. */
  waiting: 0.6,
  /** For each cell by which the plan ends out of range of that blast. */
  straying: 0.1,
};

/** What is assumed of the other players, in frames. */
export const GUESSES = {
  /** An enemy keeps its heading for this long before it runs. */
  reaction: 2,
  /** An escape with this much to spare still fails about one time in seven. */
  doubt: 4,
  /** What happens this far ahead counts half, as everybody will have moved by then. */
  foresight: 40,
};

export const TUNE = { horizon: 1.3, barrel: 2, eps: 0.1, advance: 1, nodes: 0 };
