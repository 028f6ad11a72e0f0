/** How often the opponent has done something, of the times that it could have. */
export class Tally {
  private hits = 0;

  /** It starts as if after this many chances that were not taken, so that one event does not sway it far. */
  constructor(private chances: number) {}

  get rate(): number {
    return this.hits / this.chances;
  }

  add(isHit: boolean): void {
    this.chances++;
    if (isHit) this.hits++;
  }
}
