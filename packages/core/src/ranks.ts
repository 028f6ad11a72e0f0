/** Each seat's rank: 1, plus the number of seats that beat it. */
export function rankBy(seatCount: number, beats: (seat: number, other: number) => boolean): number[] {
  const seats = Array.from({ length: seatCount }, (_, seat) => seat);
  return seats.map((seat) => 1 + seats.filter((other) => beats(other, seat)).length);
}

/** Ranks with the highest score first. Scores no further apart than `tolerance` tie. */
export function rankScores(scores: readonly number[], tolerance = 0): number[] {
  return rankBy(scores.length, (seat, other) => scores[seat] - scores[other] > tolerance);
}
