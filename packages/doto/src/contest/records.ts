// The contest's way of writing a frame, which its wire and its replays share: JSON whose lists are JSON in strings.
import { rowOfEvent } from "../engine/events.ts";
import type { DotoObservation } from "../types.ts";

/** Three decimals, as Python rounds: an exact half, which only an odd sixteenth is, goes to the even digit. */
function rounded(value: number): number {
  if (Number.isInteger(value)) return value;
  if (Math.abs(value * 16) % 2 === 1) return (2 * Math.round(value * 500)) / 1000;
  return Number(value.toFixed(3));
}

const list = (items: readonly (string | number)[]): string => `"[${items.join(", ")}]"`;
const table = (rows: readonly number[][], comma = ","): string =>
  list(rows.map((row) => `[${row.map(rounded).join(comma)}]`));
const scoreList = (scores: readonly number[]): string =>
  list(scores.map((score) => (Number.isInteger(score) ? score.toFixed(1) : score)));

/** The SDK finds a list only behind a colon and exactly one space, so `JSON.stringify` will not do. */
export function record(fields: Readonly<Record<string, string | number>>): string {
  const members = Object.entries(fields).map(([key, value]) => `"${key}": ${value}`);
  return `{${members.join(", ")}}`;
}

function frameFields(seen: DotoObservation): Record<string, string | number> {
  const heroes = seen.humans.map((hero) => [
    hero.number,
    hero.x,
    hero.y,
    hero.hp,
    hero.meteor_number,
    hero.meteor_time,
    hero.flash_number,
    hero.flash_time,
    hero.fireball_time,
    hero.death_time,
    hero.inv_time,
  ]);
  return {
    frame: seen.frame,
    humans: table(heroes),
    fireballs: table(seen.fireballs.map(({ x, y, rotation, from_number, no }) => [x, y, rotation, from_number, no])),
    meteors: table(seen.meteors.map(({ x, y, time, from_number, no }) => [x, y, time, from_number, no])),
    balls: table(seen.balls.map(({ x, y, belong, faction }) => [x, y, belong, faction])),
    scores: scoreList(seen.scores),
    bonus: list(seen.bonus.map(Number)),
  };
}

export const frameRecord = (seen: DotoObservation): string => record(frameFields(seen));

export const frameRecordWithEvents = (seen: DotoObservation): string =>
  record({ ...frameFields(seen), events: table(seen.events.map(rowOfEvent), ", ") });

export const endRecord = (scores: readonly number[]): string => record({ frame: -1, scores: scoreList(scores) });
