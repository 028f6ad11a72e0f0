import { defineSearchBot, type SearchBot } from "@agon/core";
import { type DotoAction, type DotoAgent, type DotoBriefing, type DotoObservation, noOrders } from "../../index.ts";
import { Crossfire } from "./crossfire.ts";
import { errandOf } from "./errands.ts";
import { Footwork } from "./footwork.ts";
import { Barrage } from "./meteors.ts";
import { missilesOf } from "./missiles.ts";
import { Roles } from "./roles.ts";
import { type Fighter, Scene } from "./scene.ts";
import { Volley } from "./shots.ts";

/** A node is a step, a flash or an aim that is simulated. This many let five heroes try all of theirs. */
const USUAL_NODES = 750;
const KINDS_OF_NODE = 3;
/** The roles are dealt again after this many frames, and at once after any of these events. */
const FRAMES_BETWEEN_PLANS = 10;
const UPSETS = ["death", "pickup", "goal"];

class Champion implements DotoAgent {
  private readonly scene: Scene;
  private readonly roles: Roles;
  private readonly footwork: Footwork;
  private readonly effort: number;
  private nextPlan = 0;

  constructor(briefing: DotoBriefing, nodes: number) {
    this.effort = Math.ceil(nodes / (KINDS_OF_NODE * briefing.rules.human_number));
    this.scene = new Scene(briefing);
    this.roles = new Roles(this.scene);
    this.footwork = new Footwork(this.scene, new Crossfire(this.scene), this.effort);
  }

  act(seen: DotoObservation): DotoAction {
    const { scene, roles } = this;
    const { human_number, faction_number } = scene.rules;
    scene.update(seen);
    if (seen.frame >= this.nextPlan || seen.events.some(({ type }) => UPSETS.includes(type))) {
      roles.assign();
      this.nextPlan = seen.frame + FRAMES_BETWEEN_PLANS;
    }

    const action = noOrders(human_number);
    const slotOf = (hero: Fighter): number => Math.floor(hero.number / faction_number);
    const missiles = missilesOf(scene);
    for (const hero of scene.friends) {
      const { to, isFlash } = this.footwork.choose(hero, errandOf(scene, roles, hero), missiles);
      hero.next = to;
      action.move[slotOf(hero)] = [to.x, to.y];
      action.flash[slotOf(hero)] = isFlash;
    }

    const volley = new Volley(scene, missiles, this.effort);
    const barrage = new Barrage(scene);
    for (const hero of scene.friends) {
      const shot = hero.fireball_time === 0 && volley.aim(hero);
      if (shot) action.shoot[slotOf(hero)] = shot;
      const meteor = hero.meteor_time === 0 && hero.meteor_number > 0 && barrage.aim(hero);
      if (meteor) action.meteor[slotOf(hero)] = meteor;
    }
    return action;
  }
}

/** Deals its heroes out to where points are won, and simulates the fireballs to choose each step and each shot. */
export const champion: SearchBot<DotoAction, DotoObservation, DotoBriefing> = defineSearchBot(
  "champion",
  USUAL_NODES,
  ({ briefing }, nodes) => new Champion(briefing, nodes),
);
