import type { PacmanBriefing, PacmanObservation } from "../../index.ts";
import { Appraisal } from "./appraisal.ts";
import type { Atlas } from "./atlas.ts";
import type { Model } from "./model.ts";
import { Route } from "./route.ts";
import { Safety } from "./safety.ts";
import type { Tally } from "./tally.ts";

/** Pac-Man in one level: he prices the danger of each move, and then looks for the best walk at those prices. */
export class Forager {
  private readonly appraisal: Appraisal;
  private readonly safety: Safety;
  private readonly route: Route;

  /** `contacts` counts the steps in which the ghosts got him. */
  constructor(
    { rules }: PacmanBriefing,
    atlas: Atlas,
    first: PacmanObservation,
    private readonly contacts: Tally,
  ) {
    this.appraisal = new Appraisal(rules, atlas, first);
    this.safety = new Safety(atlas);
    this.route = new Route(atlas, this.appraisal);
  }

  choose(now: Model, nodes: number, seen: PacmanObservation): number {
    this.contacts.add(now.glance.wasTouched);
    this.appraisal.update(seen, this.contacts.rate);
    const safetyNodes = nodes >> 1;
    const stake = this.appraisal.stake(now.glance);
    const tolls = this.safety.risks(now, this.contacts.rate, safetyNodes).map((risk) => risk * stake);
    return this.route.choose(now, tolls, nodes - safetyNodes + this.safety.nodesLeft);
  }
}
