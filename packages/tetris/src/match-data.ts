import type { Turn } from "@agon/core";
import * as boards from "./boards.ts";
import { tetris } from "./game.ts";
import type { Board, TetrisAction, TetrisBriefing, TetrisObservation } from "./types.ts";

/**
 * One move's facts behind the methods of the contest's rulebook, for bots that are ported from it. The board
 * helpers are this package's exports, so unlike the contest's Python ones they leave their arguments unchanged.
 */
export class MatchData {
  readonly getAllValidAction = boards.getAllValidAction;
  readonly getAllValidActionSlow = boards.getAllValidAction;
  readonly getAllValidActionRepeating = boards.getAllValidActionRepeating;
  readonly getCells = boards.getCells;
  readonly putBlock = boards.putBlock;
  readonly removeLines = boards.removeLines;
  readonly getReverseBoard = boards.getReverseBoard;

  constructor(
    private readonly briefing: TetrisBriefing,
    private readonly observation: TetrisObservation,
    private readonly turn: Pick<Turn, "timeLeftMs"> = { timeLeftMs: tetris.timeControl.limit_ms },
  ) {}

  getValidAction(): TetrisAction[] {
    return boards.getAllValidAction(this.observation.current_block, this.observation.board);
  }

  getValidActionSlow(): TetrisAction[] {
    return this.getValidAction();
  }

  getCurrentRound(): number {
    return this.observation.current_round;
  }

  /** A new copy on each call. */
  getBoard(): Board {
    return this.observation.board.map((row) => row.slice());
  }

  getCurrentBlock(): number {
    return this.observation.current_block;
  }

  getBlock(round: number, isFirst: boolean): number {
    const block = this.briefing.block_list[2 * round - Number(isFirst)];
    if (!block) throw new RangeError(`there is no round ${round}: the rounds are 1 to ${this.briefing.rounds}`);
    return block;
  }

  /** With a leading 0, so that a move's number is its index. */
  getBlockList(): readonly number[] {
    return this.briefing.block_list;
  }

  getMyPoint(): number {
    return this.observation.my_point;
  }

  getOpponentPoint(): number {
    return this.observation.opponent_point;
  }

  getCombo(): number {
    return this.observation.combo;
  }

  /** In seconds, as it stood when the move began. */
  getTimeLeft(): number {
    return this.turn.timeLeftMs / 1000;
  }

  getRemoveLineInBattle(): boolean {
    return this.observation.remove_line_in_battle;
  }

  /** The opponent's latest placement, in the opponent's view. */
  getLastAction(): TetrisAction | null {
    return this.observation.last_action;
  }
}
