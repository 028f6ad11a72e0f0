import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "@agon/core";
import { Redis } from "ioredis";

const RECONNECT_MS = 500;
const FAREWELL_MS = 2000;

/** Without its password. */
export function addressOf(url: string): string {
  if (!URL.canParse(url) || !/^rediss?:\/\/./.test(url)) {
    throw new InputError("--redis needs a URL such as redis://HOST:6379, or redis://:PASSWORD@HOST:6379");
  }
  return new URL(url).host;
}

/**
 * A server that cannot be reached at first is an error. After that, commands wait for as long as it is away.
 * `notify` hears when it goes and when it is back.
 */
export async function connectRedis(url: string, notify?: (message: string) => void): Promise<Redis> {
  const address = addressOf(url);
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  let cause: unknown;
  redis.on("error", (error) => {
    cause = error;
  });
  try {
    await redis.connect();
  } catch (error) {
    redis.disconnect();
    throw new InputError(
      `Redis at ${address} cannot be reached: ${messageOf(cause ?? error) || "the connection was refused"}`,
    );
  }
  let isAway = false;
  redis.on("reconnecting", () => {
    if (!isAway) notify?.(`Redis at ${address} has gone away. Nothing is lost; waiting for it.`);
    isAway = true;
  });
  redis.on("ready", () => {
    if (isAway) notify?.(`Redis at ${address} is back.`);
    isAway = false;
  });
  return redis;
}

/** For tidying up, which may fail without harm, and would take for ever while Redis is away. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  await Promise.race([work.catch(() => {}), sleep(FAREWELL_MS, undefined, { ref: false })]);
}
