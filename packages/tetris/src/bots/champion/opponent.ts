import { rowMaskOf, type TetrisAction, type TetrisState, validActionsOf } from "../../index.ts";
import { Evaluator } from "./evaluate.ts";
import { BATTLE_TOP } from "./stack.ts";
import type { Trials } from "./trials.ts";
import { WEIGHTS } from "./weights.ts";

/** A placement this high has little to do with the battle zone, and so with what the other seat did. */
const isQuiet = (action: TetrisAction): boolean => action[0] < BATTLE_TOP - 1;
const isSame = (a: TetrisAction, b: TetrisAction): boolean => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];

/** A guess at the other seat's play in one round: it judges as the champion does, one move ahead and more greedily. */
export class Opponent {
  private readonly evaluator: Evaluator;
  /** By a hash of the peace zone. Lines mostly share that, so one of them can try the quiet placements for all. */
  private readonly bestQuietReplies = new Map<number, TetrisAction | undefined>();

  constructor(
    private readonly seat: number,
    private readonly trials: Trials,
  ) {
    this.evaluator = new Evaluator(seat, WEIGHTS.opponentGreed);
  }

  /** Its placement, or undefined if the nodes have run out. It must be its turn. */
  replyTo(state: TetrisState): TetrisAction | undefined {
    const key = this.peaceZoneHash(state);
    const actions = shortlist(validActionsOf(state), this.bestQuietReplies.get(key));
    if (!this.trials.reserve(actions.length)) return undefined;

    let best: TetrisAction | undefined;
    let bestWorth = -Infinity;
    let bestQuiet: TetrisAction | undefined;
    let bestQuietWorth = -Infinity;
    for (const action of actions) {
      const worth = this.evaluator.worthOf(this.trials.after(state, action));
      if (worth > bestWorth) {
        best = action;
        bestWorth = worth;
      }
      if (worth > bestQuietWorth && isQuiet(action)) {
        bestQuiet = action;
        bestQuietWorth = worth;
      }
    }
    this.bestQuietReplies.set(key, bestQuiet);
    return best;
  }

  private peaceZoneHash(state: TetrisState): number {
    let hash = 0;
    for (let y = 0; y < BATTLE_TOP; y++) hash = (Math.imul(hash, 1031) + rowMaskOf(state, this.seat, y)) | 0;
    return hash;
  }
}

/** Leaves out every quiet placement but the known best, if that one is legal here. */
function shortlist(actions: TetrisAction[], bestQuiet: TetrisAction | undefined): TetrisAction[] {
  if (!bestQuiet || !actions.some((action) => isSame(action, bestQuiet))) return actions;
  return actions.filter((action) => !isQuiet(action) || isSame(action, bestQuiet));
}
