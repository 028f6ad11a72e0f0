import { type TetrisAction, type TetrisState, tetris, validActionsOf } from "../../index.ts";
import { Beam, type Line } from "./beam.ts";
import { Evaluator } from "./evaluate.ts";
import { Opponent } from "./opponent.ts";
import { Trials } from "./trials.ts";

/** The beam's width is this times the root of the nodes, so that more nodes buy both width and depth. */
const WIDTH_FACTOR = 0.2;

const isOver = (state: TetrisState): boolean => tetris.seatsToAct(state).length === 0;

/** A beam search along the block list, a round at a time: the opponent's likely reply, then every placement. */
export class Search {
  private readonly evaluator: Evaluator;
  private readonly width: number;
  private readonly spares: TetrisState[] = [];

  constructor(
    private readonly seat: number,
    private readonly nodes: number,
  ) {
    this.evaluator = new Evaluator(seat);
    this.width = Math.ceil(WIDTH_FACTOR * Math.sqrt(nodes));
  }

  /** The placement that begins the best line. It must be the seat's turn. */
  choose(now: TetrisState): TetrisAction {
    const trials = new Trials(this.nodes);
    const actions = validActionsOf(now).slice(0, this.nodes);
    trials.reserve(actions.length);
    let beam = new Beam(this.width, this.spares);
    for (const action of actions) this.offer(beam, action, trials.after(now, action));

    let choice = beam.lines[0].first;
    while (isUndecided(beam.lines)) {
      const deeper = this.deepen(beam.lines, trials);
      beam.release();
      beam = deeper;
      choice = beam.lines[0]?.first ?? choice;
    }
    beam.release();
    return choice;
  }

  /** The best lines that are a round longer. Where the nodes run out, it is the worst `lines` that go without. */
  private deepen(lines: readonly Line[], trials: Trials): Beam {
    const deeper = new Beam(this.width, this.spares);
    const opponent = new Opponent(1 - this.seat, trials);
    for (const { first, state } of lines) {
      if (isOver(state)) continue;
      const reply = opponent.replyTo(state);
      if (!reply) break;
      tetris.step(state, [reply, reply]);
      if (isOver(state)) this.offer(deeper, first, state);

      const actions = validActionsOf(state);
      if (!trials.reserve(actions.length)) break;
      for (const action of actions) this.offer(deeper, first, trials.after(state, action));
    }
    return deeper;
  }

  private offer(beam: Beam, first: TetrisAction, state: TetrisState): void {
    beam.offer(first, state, this.evaluator.worthOf(state));
  }
}

/** Whether looking further could change the choice. */
function isUndecided(lines: readonly Line[]): boolean {
  return lines.some(({ first }) => first !== lines[0].first) && !isOver(lines[0].state);
}
