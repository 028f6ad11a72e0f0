import { LRUCache } from "lru-cache";

const MAX_CALLERS = 20_000;
const KEPT_MS = 60_000;

/** Whose credentials have lately been accepted. To check a session costs more than most requests do, and pages poll. */
export class RecentCallers<Caller extends object> {
  private readonly callers = new LRUCache<string, Caller>({ max: MAX_CALLERS, ttl: KEPT_MS });
  private revocations = 0;

  /** `check` is called only for credentials that are not known. */
  async of(credentials: string, check: () => Promise<Caller | undefined>): Promise<Caller | undefined> {
    const known = this.callers.get(credentials);
    if (known) return known;
    const before = this.revocations;
    const caller = await check();
    // Its session may have ended during the check.
    if (caller && before === this.revocations) this.callers.set(credentials, caller);
    return caller;
  }

  /** To be called when any session has ended. */
  readonly forget = (): void => {
    this.revocations++;
    this.callers.clear();
  };
}
