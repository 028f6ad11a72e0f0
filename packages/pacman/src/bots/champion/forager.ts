import type { PacmanBriefing, PacmanObservation } from "../../index.ts";
import { Appraisal } from "./appraisal.ts";
import type { Atlas } from "./atlas.ts";
import type { Model } from "./model.ts";
import type { Reputation } from "./reputation.ts";
import { Route } from "./route.ts";
import { Safety } from "./safety.ts";

/** Pac-Man in one level: he prices the danger of each move, and then looks for the best walk at those prices. */
export class Forager {
  private readonly appraisal: Appraisal;
  private readonly safety: Safety;
  private readonly route: Route;

  constructor(
    { rules }: PacmanBriefing,
    private readonly atlas: Atlas,
    first: PacmanObservation,
    private readonly reputation: Reputation,
    private readonly nodes: number,
  ) {
    this.appraisal = new Appraisal(rules, atlas, first);
    this.safety = new Safety(atlas);
    this.route = new Route(atlas, this.appraisal, reputation, nodes);
  }

  choose(now: Model, seen: PacmanObservation): number {
    const { nodes } = this;
    this.reputation.note(this.atlas, now.glance);
    this.appraisal.update(seen, this.reputation.contactsPerStep);
    const safetyNodes = nodes >> 1;
    const stake = this.appraisal.stake(now.glance);
    const tolls = this.safety.risks(now, this.reputation, safetyNodes).map((risk) => risk * stake);
    return this.route.choose(now, tolls, nodes - safetyNodes + this.safety.nodesLeft);
  }
}
