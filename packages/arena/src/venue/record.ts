import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type GameHost, InputError, type MatchResult, type Replay, readReplay, verifyReplay } from "@agon/core";
import { type Conditions, configFor, type MatchOrder, type MatchRecord } from "./orders.ts";

export function recordOf({ header, steps }: Replay, { seed, scores, ranks, seats }: MatchResult): MatchRecord {
  const bots = seats.map(({ bot }) => bot);
  const statuses = seats.map(({ status }) => status);
  const course = JSON.stringify([bots, header.config, steps.map(({ actions }) => actions), scores, statuses]);
  const fingerprint = createHash("sha256").update(course).digest("base64url").slice(0, 16);
  return { seed, bots, teams: header.seats.map(({ team }) => team), scores, ranks, statuses, fingerprint };
}

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** The record of a replay from elsewhere, provided that it is the match that was ordered and follows the rules. */
export function verifiedRecord(
  host: GameHost,
  conditions: Conditions,
  order: MatchOrder,
  file: Uint8Array,
): MatchRecord {
  const replay = readReplay(file);
  const { game, rules_version, time_control, seats } = conditions;
  const { seed } = order;
  const config = host.game.resolve(configFor(host, conditions, seed), seed, seats);
  const bots = order.bots.map(({ name }) => name);
  const played: Record<string, unknown> = { ...replay.header, bots: replay.header.seats.map(({ bot }) => bot) };
  for (const [key, ordered] of Object.entries({
    game,
    rules_version,
    seed,
    bots,
    time_control,
    realtime: false,
    config,
  })) {
    if (!isDeepStrictEqual(played[key], asJson(ordered)))
      throw new InputError(`it differs from the order in its ${key}`);
  }
  const verdict = verifyReplay(host.game, replay);
  if (verdict.status !== "verified") throw new InputError(verdict.message);
  return recordOf(replay, verdict.result);
}
