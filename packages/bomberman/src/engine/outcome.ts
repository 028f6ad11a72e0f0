import { type Outcome, rankScores } from "@agon/core";
import { type BombermanState, isOver, Player } from "./state.ts";

export function teamScore({ stage, players }: BombermanState, seat: number): number {
  let total = 0;
  for (let other = 0; other < stage.seatCount; other++) {
    if (stage.teams[other] === stage.teams[seat]) total += players[other * Player.Size + Player.Score];
  }
  return total;
}

export function outcome(state: BombermanState): Outcome | null {
  if (!isOver(state)) return null;
  const scores = state.stage.seats.map((seat) => teamScore(state, seat));
  return { scores, ranks: rankScores(scores), reason: "time" };
}
