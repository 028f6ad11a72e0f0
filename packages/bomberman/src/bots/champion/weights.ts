/** What a plan is judged by. The unit is one sure hit on an enemy. */
export const WEIGHTS = {
  /** Being hit by a bomb that is already there. */
  hit: 2.5,
  /** Being hit if the enemies step towards us and chain whatever they can. */
  ambush: 0.5,
  /** The share by which either costs more at the centre of a blast, so that a lost plan can be mended bit by bit. */
  depth: 0.3,
  /** Ending in the range of an enemy's bomb that is about to go off. */
  lingering: 0.3,
  /** For each cell of the way to the nearest enemy, on average over the plan. */
  distance: 0.03,
  /** Having to wait a whole fuse for a blast to chain to. */
  waiting: 0.6,
  /** For each cell by which the plan ends out of range of that blast. */
  straying: 0.1,
};

/** What is assumed of the other players. */
export const GUESSES = {
  /** The frames for which an enemy keeps its heading before it runs. */
  reaction: 5,
  /** An escape with this many frames to spare still fails about one time in seven. */
  doubt: 4,
  /** Taken off each chance of a hit, so that a faint hope through a wall does not keep us from walking round it. */
  negligible: 0.02,
  /** The larger this is, the more often an enemy takes a way out that is not the safest. */
  carelessness: 0.4,
  /** The frames for which an enemy that lays an ambush comes towards us. */
  approach: 8,
  /** What happens this many frames ahead counts half, as everybody will have moved by then. */
  foresight: 40,
};

/** How much what happens so many frames ahead counts, from 1 down. */
export const trustIn = (frames: number): number => GUESSES.foresight / (GUESSES.foresight + frames);
