/** What a front is worth, and who is likely to hold it. */
export const STRATEGY = {
  /** Each of these multiplies the points a frame that a front promises. */
  bonus: 1.6,
  raid: 1,
  relay: 0.6,
  guard: 1.15,
  /** How far ahead it plans, as a multiple of the time that a crystal takes to carry home. */
  foresight: 1,
  /** What a slice of that time counts for, beside the one before it. */
  patience: 0.73,
  /** A hero keeps its front unless another is this much better. */
  loyalty: 0.08,
  /** Multiplies the foes' power. */
  respect: 0.55,
  /** Multiplies its own power at a bonus while it has the score that wins ties. */
  tieBreak: 1.7,
};

/** What a place to stand is worth, in hits by a fireball. */
export const FOOTWORK = {
  /** For each frame's walk nearer to the goal: as a rule, with a crystal, and to a bonus that is due. */
  pull: 0.04,
  carrierPull: 0.12,
  bonusPull: 0.6,
  /** How far a hero may roam from its post to fight, in blast radii. */
  leash: 3,
  guardLeash: 6,
  /** For having only one way left to dodge. */
  cornered: 0.25,
  /** For a foe's next shot, and for its own. */
  exposure: 1,
  opening: 1,
  /** How fast a shot stops mattering with each frame until it is ready. */
  cooling: 0.25,
  /** The parts of the walk until a shot that a hero can count on for itself, and expects of a foe on its course. */
  agility: 0.25,
  momentum: 0.5,
  sure: 0.82,
  closeRisk: 0.12,
  carrierExposure: 1,
  /** The part of a foe's shot that counts although it has another target anyway. */
  sharedExposure: 0.2,
  /** For standing where one fireball would hurt a friend too. */
  crowding: 0.5,
  /** For spending the flash, with no foe about and with one. */
  flash: 0.6,
  shortcutDelay: 1,
  flashInFight: 0.75,
  /** The chance of a hit just beyond the range at which none can be dodged. */
  longShot: 0.15,
  /** The frames of walking over which the chance falls to that. */
  fringe: 8,
};

/** What a shot is worth. A sure hit on a healthy hero is about 1. */
export const AIMING = {
  /** How likely a foe is to take a course into a fireball, beside a clear one. */
  blunder: 0.1,
  /** How much likelier it is to keep its course than to take any one other. */
  habit: 3,
  /** Added for a foe that is nearly dead, and for one with a crystal. */
  wounded: 1,
  carrier: 0.5,
  /** It holds its fire below this. */
  least: 0.1,
};
