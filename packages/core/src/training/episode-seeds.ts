import { Random } from "../random/random.ts";
import { randomSeed } from "../random/seed.ts";

/** The seed of the last reset that had one, and the number of matches that have started since that match. */
export interface SeedPosition {
  readonly firstSeed: number;
  readonly laterMatches: number;
}

/** The seeds of one row's matches, which all follow from the first. */
export class EpisodeSeeds {
  private random: Random | undefined;
  private firstSeed = 0;
  private laterMatches = 0;

  get position(): SeedPosition {
    return { firstSeed: this.firstSeed, laterMatches: this.laterMatches };
  }

  start(seed: number): number {
    this.random = Random.fromSeed(seed, "episodes");
    this.firstSeed = seed;
    this.laterMatches = 0;
    return seed;
  }

  next(): number {
    if (!this.random) return this.start(randomSeed());
    this.laterMatches++;
    return this.random.fraction() * (Number.MAX_SAFE_INTEGER + 1);
  }

  /** Gives the seed of the match at that position. */
  skipTo({ firstSeed, laterMatches }: SeedPosition): number {
    let seed = this.start(firstSeed);
    while (this.laterMatches < laterMatches) seed = this.next();
    return seed;
  }
}
