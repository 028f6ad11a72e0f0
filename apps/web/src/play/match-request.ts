export const HUMAN = "human";

/** A match to play in this browser. */
export interface MatchRequest {
  readonly game: string;
  readonly config: Readonly<Record<string, unknown>>;
  /** By seat: `HUMAN`, or a built-in bot's name. */
  readonly seats: readonly string[];
  readonly seed?: number;
}
