/** What a front is worth, and who is likely to hold it. */
export const STRATEGY = {
  /** Each of these multiplies the points a frame that a front promises. */
  bonus: 1.6,
  raid: 1,
  guard: 1.3,
  /** Multiplies them again where the crystal is yet to appear. */
  relay: 0.55,
  /** How far ahead it plans, as a multiple of the time that a crystal takes to carry home. */
  foresight: 0.9,
  /** What a slice of that time counts for, beside the one before it. */
  patience: 0.72,
  /** What keeping its front is worth to a hero, as a part of a slice's points. */
  loyalty: 0.11,
  /** Multiplies the foes' power. */
  respect: 0.55,
  /** At a bonus, multiplies the power of the side whose score wins ties. */
  tieBreak: 2.1,
};

/** What a move is worth, in hits by a fireball. */
export const FOOTWORK = {
  /** For each frame's walk nearer to the goal: as a rule, with or to a prize, and at a contested bonus. */
  pull: 0.04,
  prizePull: 0.12,
  bonusPull: 0.6,
  /** For having only one way left to dodge. */
  cornered: 0.22,
  /** For spending the flash, with no foe about and with one. */
  flash: 0.6,
  flashInFight: 0.7,
};

/** How far a hero may roam from its post to fight, in radii of a fireball's blast. */
export const LEASH = { usual: 3, defending: 6 };

/** What the shots that are yet to be fired are worth, in hits by a fireball. */
export const CROSSFIRE = {
  /** For a foe's next shot, at any hero and at a carrier, and for the hero's own. */
  exposure: 1.15,
  carrierExposure: 0.8,
  opening: 1,
  /** The part of a foe's shot that counts although it has another target anyway. */
  sharedExposure: 0.2,
  /** For standing where one fireball would hurt a friend too. */
  crowding: 0.4,
  /** How fast a shot stops mattering with each frame until it is ready. */
  cooling: 0.28,
  /** The chance of a hit falls from 1 to about `longShot` to 0 at these multiples of the range that allows a dodge. */
  sureRange: 0.78,
  fringeRange: 1.04,
  longestRange: 2,
  longShot: 0.15,
};

/** What a shot is worth. A sure hit on a healthy hero is 1. */
export const AIMING = {
  /** How likely a foe is to take a course into a fireball, beside a clear one. */
  blunder: 0.1,
  /** How much likelier it is to keep its course than to take any one other. */
  habit: 3,
  /** Added for a foe that is nearly dead, and for one with a crystal. */
  wounded: 1,
  carrier: 0.7,
  /** It holds its fire below this. */
  least: 0.12,
};
