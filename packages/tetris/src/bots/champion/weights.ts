/** What each feature of a position is worth, in points of the game. */
export const WEIGHTS = {
  /** An empty cell under a filled one, and such a cell that a block can still slide into. */
  hole: -4.2,
  overhang: -3,
  /** A row with either in it, and each row that lies on top of the lowest such row. */
  spoiltRow: -6.5,
  buryingRow: -0.5,
  /** A change between filled and empty along a row. */
  rowEdge: -0.6,
  /** A cell of a one-wide gap, below its first: few blocks fit there. */
  shaft: -2.3,
  row: -0.7,
  cell: 0.18,
  /** For each row by which a row of the stack is nearer the top than row 3. */
  danger: -2.9,
  /** A row below row 10 that is open from this side. The seat that holds these keeps the other from scoring. */
  heldRow: 3.6,
  /** A row that one block could complete, and what each point of a running combo adds to that. */
  readyRow: 0.6,
  readyRowInCombo: 0.2,
  /** Each point of a running combo, while a battle row is open. */
  combo: 1.3,
  /** How much the other seat's stack counts, against one's own. */
  otherStack: 0.5,
  /** How much more the opponent is expected to care for points now than the champion does. */
  opponentGreed: 3.5,
};

/** How much of a ready row a row is, by its empty cells. A gap of four takes any block, so it keeps a combo going. */
export const READINESS = [0, 0.35, 0.7, 0.7, 1, 0.35, 0.25, 0.15, 0.1, 0.05, 0];
