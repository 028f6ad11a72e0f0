import type { Glance, PacmanBriefing, PacmanObservation } from "../../index.ts";
import { type Atlas, UNREACHABLE } from "./atlas.ts";
import { Larder } from "./larder.ts";
import type { Model } from "./model.ts";
import { APPETITE, EXIT, SAFETY } from "./weights.ts";

const STREAK_LENGTH = 100;
const CATCHES_FOR_BONUS = 5;

/** What the positions of one level are worth to Pac-Man, in points of his lead over the ghosts. */
export class Appraisal {
  private readonly larder: Larder;
  private readonly lastRound: number;
  private readonly magnetRadius: number;
  private readonly toPortal: Uint16Array | null;
  /** What a point is worth, and what a step without contact is, with their shares of a streak. */
  private readonly pointWorth: number;
  private readonly stepWorth: number;
  private readonly catchCost: number;
  private contactsPerStep = 0;

  constructor(
    private readonly rules: PacmanBriefing["rules"],
    atlas: Atlas,
    { level, portal_coord }: PacmanObservation,
  ) {
    this.larder = new Larder(atlas);
    this.lastRound = rules.max_rounds[level - 1];
    this.magnetRadius = rules.magnet_radius[level - 1];
    this.toPortal = portal_coord[0] < 0 ? null : atlas.from(atlas.cellAt(portal_coord));
    const streakShare = rules.streak_bonus / STREAK_LENGTH;
    this.pointWorth = rules.streak_kind === "points" ? 1 + streakShare : 1;
    this.stepWorth = rules.streak_kind === "steps" ? streakShare : 0;
    this.catchCost = rules.caught_penalty + rules.catch_bonus + rules.fifth_catch_bonus / CATCHES_FOR_BONUS;
  }

  /** Call it at the start of each turn. */
  update(seen: PacmanObservation, contactsPerStep: number): void {
    this.larder.takeStock(seen);
    this.contactsPerStep = contactsPerStep;
  }

  /** What he stands to lose by a contact. */
  stake(now: Glance): number {
    const cost = this.catchCost + this.streakWorth(now);
    return now.shields > 0 ? cost * SAFETY.shieldedStake : cost;
  }

  /** What he has in hand: his lead, the streak so far and his shields. */
  holdings({ margin, glance }: Model): number {
    const stepsLeft = this.lastRound - glance.round;
    const shieldWorth = SAFETY.shieldShare * this.catchCost * Math.min(1, stepsLeft * this.contactsPerStep);
    const held = margin + this.streakWorth(glance) + glance.shields * shieldWorth;
    if (!glance.isOver) return held;
    // Staying would end in the ghosts' bonus for an exit too, so that is no cost of ending the level now.
    return held + this.rules.portal_exit_bonus - this.worthOfStaying(glance);
  }

  /** A little for any skill bean eaten in a step, so that he does not linger by one that draws him but brings nothing. */
  pickup(before: Glance, after: Glance): number {
    const hasGained =
      after.doubleSteps > Math.max(0, before.doubleSteps - 1) ||
      after.speedSteps > Math.max(0, before.speedSteps - 1) ||
      after.magnetSteps > Math.max(0, before.magnetSteps - 1) ||
      after.freezeSteps > Math.max(0, before.freezeSteps - 1) ||
      after.shields > before.shields;
    return hasGained ? APPETITE.pickup * this.pointWorth : 0;
  }

  /**
   * What he may hope for from the beans nearby, and from his skills in the next `steps`. If skills counted past the end
   * of the plan, he would always plan to eat their beans last, and never get there.
   */
  beanProspects(glance: Glance, steps: number): number {
    const skills =
      Math.min(glance.doubleSteps, steps) * APPETITE.doubleStep +
      Math.min(glance.speedSteps, steps) * APPETITE.speedStep +
      Math.min(glance.magnetSteps, steps) * APPETITE.magnetStep * this.magnetRadius;
    return (skills * this.larder.richness + this.larder.lureAt(glance.pacman)) * this.pointWorth;
  }

  /** A draw while leaving is better than staying, and a cost for being too far away to leave before the step limit. */
  portalProspects(glance: Glance): number {
    const distance = this.toPortal?.[glance.pacman] ?? UNREACHABLE;
    if (distance === UNREACHABLE || !glance.isPortalOpen) return 0;
    const { rules } = this;
    const stepsLeft = this.lastRound - glance.round;
    const gain = Math.max(0, (stepsLeft * rules.time_bonus_percent) / 100 - this.worthOfStaying(glance));
    const lateness = Math.min(1, Math.max(0, distance + EXIT.spareSteps - stepsLeft) / EXIT.hopelessSteps);
    return (
      (EXIT.promisedShare * gain) / (1 + EXIT.lossPerCell * distance) -
      lateness * (rules.step_limit_bonus - rules.portal_exit_bonus)
    );
  }

  private streakWorth({ streak, round }: Glance): number {
    const isTooLate = this.stepWorth > 0 && streak + this.lastRound - round < STREAK_LENGTH;
    return isTooLate ? 0 : (streak * this.rules.streak_bonus) / STREAK_LENGTH;
  }

  /** What the rest of the level would bring, if the ghosts go on as they have. */
  private worthOfStaying({ round, beansLeft }: Glance): number {
    const { points, richness } = this.larder;
    const stepsLeft = this.lastRound - round;
    const beans = Math.min(stepsLeft * richness * APPETITE.beansPerStep, points);
    const bonus = points > 0 && beansLeft < stepsLeft ? this.rules.all_beans_bonus : 0;
    const gains = (beansLeft > 0 ? beans + bonus : 0) * this.pointWorth + stepsLeft * this.stepWorth;
    // A catch finds a streak half done, on average.
    return gains - stepsLeft * this.contactsPerStep * (this.catchCost + this.rules.streak_bonus / 2);
  }
}
