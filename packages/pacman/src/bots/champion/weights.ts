// The numbers that were tuned by play. All others follow from the rules in the briefing.

/** How Pac-Man searches. */
export const ROUTE = {
  /** The most steps that he plans ahead. */
  horizon: 30,
  /** With few nodes he shortens the plan, to keep this many for each step of it. */
  leastNodesPerStep: 12,
  /** What a point is worth if it comes one step later. */
  discount: 0.97,
};

/** What Pac-Man fears. */
export const SAFETY = {
  /** A territory of this many cells counts as safe. */
  ampleTerritory: 160,
  /** The share of his stake that he fears for in the smallest territory: from ghosts that chase, and from able ones. */
  leastFear: 0.1,
  mostFear: 1.5,
  /** Ghosts have proved able at this many contacts a step. */
  ableContactRate: 0.012,
  /** What a shield is worth if he is going to need it, as a share of what a catch costs. */
  shieldShare: 0.4,
  /** The share of his stake that a contact costs while he has a shield. */
  shieldedStake: 0.5,
  /** He judges the ghosts as if they had begun with this many steps without a contact. */
  trustedSteps: 50,
  /** And with this many moves towards him. */
  distrustedMoves: 15,
  /** He stops expecting a chase once this share of their moves have brought them no nearer. */
  idleRate: 0.5,
};

/** What Pac-Man hopes for from the beans, in plain beans. */
export const APPETITE = {
  /** For each step that is left of a skill, on a full board. The magnet's is for each cell of its radius. */
  doubleStep: 0.8,
  speedStep: 0.4,
  magnetStep: 0.8,
  /** For eating any skill bean. */
  pickup: 1,
  /** What he eats in a step, on a full board. */
  beansPerStep: 1,
  /** How strongly the beans past the end of a plan draw him. */
  lure: 1,
  /** The share of a bean's draw that is left one cell further from it. */
  lureDecay: 0.9,
  /** The draw of a magnet, a shield or a double, and that of a speed or a freeze. */
  strongSkillBean: 5,
  weakSkillBean: 2,
};

/** How Pac-Man makes for the portal. */
export const EXIT = {
  /** The share of the gain from leaving that he counts on before he has left. With all of it, he would never hurry. */
  promisedShare: 0.5,
  /** How fast that falls with his distance from the portal. */
  lossPerCell: 0.04,
  /** The steps that he wants in hand, to reach the portal before the level runs out. */
  spareSteps: 8,
  /** He gives the portal up when he is this many steps later than that. */
  hopelessSteps: 30,
};

/** What the ghosts want least of. The unit is the square root of Pac-Man's territory. */
export const HUNT = {
  /** For each cell between a ghost and him. */
  distance: 0.07,
  /** The cost of a catch or a broken shield. */
  contact: -10,
  /** How much his best move counts, as against his likely ones. */
  bestMoveShare: 0.6,
  /** They judge him as if he had begun by passing up this many chances to come within a ghost's reach. */
  carefulSteps: 4,
  /** Once he takes this share of such chances, they stop hunting him as a pack. */
  carelessRate: 0.15,
  /** Chance in every cost, so that a stand-off does not repeat itself for ever. */
  jitter: 0.01,
};
