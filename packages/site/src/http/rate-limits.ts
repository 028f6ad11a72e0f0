import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "../refusal.ts";
import type { Http } from "./context.ts";

/** So many `points` in so many seconds. docs/site-operation.md lists them. A whole class may share one address. */
const LIMITS = {
  wrongPasswords: { points: 10, duration: 300 },
  wrongGuessesByAddress: { points: 200, duration: 300 },
  newAccountsByAddress: { points: 500, duration: 3600 },
  uploads: { points: 20, duration: 60 },
  matches: { points: 30, duration: 60 },
  downloads: { points: 120, duration: 60 },
};
export type Limit = keyof typeof LIMITS;

function tooMany({ msBeforeNext }: RateLimiterRes): Refusal {
  const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  return new Refusal(429, "limit.tooOften", { seconds }, seconds);
}

/** Only a proxy on this machine is believed. It adds the client's address at the end of what the client sent. */
export function addressOf({ env, req }: Http): string {
  const peer = env.incoming.socket.remoteAddress ?? "";
  const isLocal = /^(::ffff:)?127\.|^::1$/.test(peer);
  return (isLocal && req.header("X-Forwarded-For")?.split(",").at(-1)?.trim()) || peer;
}

export class RateLimits {
  private readonly limiters = Object.fromEntries(
    Object.entries(LIMITS).map(([name, limit]) => [name, new RateLimiterMemory(limit)]),
  ) as Record<Limit, RateLimiterMemory>;

  /** How often each account's password has been reset. Being part of the key, it lets the new one be tried at once. */
  private readonly resets = new Map<string, number>();

  noteReset(account: string): void {
    this.resets.set(account, (this.resets.get(account) ?? 0) + 1);
  }

  async spend(limit: Limit, key: string): Promise<void> {
    await this.limiters[limit].consume(key).catch((state: RateLimiterRes) => {
      throw tooMany(state);
    });
  }

  /** For trying a password, a code or a link. Only the attempts that are refused count. `account` is whose it is. */
  async guess<Result>(http: Http, account: string | undefined, attempt: () => Promise<Result>): Promise<Result> {
    const address = addressOf(http);
    const byAddress = this.limiters.wrongGuessesByAddress;
    const state = await byAddress.get(address);
    if (state?.remainingPoints === 0) throw tooMany(state);
    // With the address in the key, nobody can lock a classmate out from elsewhere.
    const key = account === undefined ? undefined : `${address} ${this.resets.get(account) ?? 0} ${account}`;
    // It is spent first, so that guesses sent at the same time count too.
    if (key) await this.spend("wrongPasswords", key);
    const result = await attempt().catch(async (error: unknown) => {
      if (error instanceof Refusal) await byAddress.penalty(address);
      throw error;
    });
    if (key) await this.limiters.wrongPasswords.delete(key);
    return result;
  }
}
