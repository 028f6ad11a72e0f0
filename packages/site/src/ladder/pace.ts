/** A batch should last this long, or several times the fit, so that quick matches do not wait for fits. */
const LEAST_BATCH_MS = 1000;
const FITS_PER_BATCH = 5;
/** Storing a batch holds up the main thread. Two of these fill the most workers that a site can use. */
const MAX_BATCH_SIZE = 256;

/** Sizes a ladder's batches by how fast its matches end, and spaces its fits so that they leave the cores to matches. */
export class Pace {
  private size = 0;
  private last: { matches: number; time: number } | undefined;
  nextFitAt = 0;

  /** `capacity` is how many matches the machines play at a time. */
  batchSize(capacity: number): number {
    return Math.min(MAX_BATCH_SIZE, Math.max(capacity, this.size));
  }

  /** `matches` is the ladder's count after a fit that took `workMs`. */
  noteFit(matches: number, workMs: number, now: number): void {
    const batchMs = Math.max(LEAST_BATCH_MS, FITS_PER_BATCH * workMs);
    this.nextFitAt = now + (batchMs * 2) / FITS_PER_BATCH;
    this.last ??= { matches, time: now };
    // A shorter time says little of the rate.
    if (now - this.last.time < batchMs) return;
    this.size = Math.ceil(((matches - this.last.matches) * batchMs) / (now - this.last.time));
    this.last = { matches, time: now };
  }
}
