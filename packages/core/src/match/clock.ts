/** The frame loop's only source of time, so that a test can supply its own. */
export interface Clock {
  /** In milliseconds, from any origin. It never runs backwards. */
  now(): number;
  /** Calls back once, after at least `ms`. Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, callback) {
    const handle = setTimeout(callback, ms);
    return () => clearTimeout(handle);
  },
};
