import { type DotoEvent, EVENT_FIELDS, type EventType } from "../types.ts";
import type { Rows } from "./rows.ts";

/** A row is the code and then the event's fields, as in the contest's replays. */
export const EVENT_WIDTH = 6;

const TYPES = Object.keys(EVENT_FIELDS) as EventType[];
export const CODES = Object.fromEntries(TYPES.map((type, index) => [type, index + 1])) as Record<EventType, number>;

/** Gives the place in `values` of the event's first field, so that a point can be copied among them. */
export function logEvent(events: Rows, code: number, first = 0, second = 0, third = 0, fourth = 0, fifth = 0): number {
  const row = events.add();
  const { values } = events;
  values[row] = code;
  values[row + 1] = first;
  values[row + 2] = second;
  values[row + 3] = third;
  values[row + 4] = fourth;
  values[row + 5] = fifth;
  return row + 1;
}

export function eventAt(values: ArrayLike<number>, row: number): DotoEvent {
  const type = TYPES[values[row] - 1];
  const fields = EVENT_FIELDS[type];
  const event: Record<string, unknown> = { type };
  for (let index = 0; index < fields.length; index++) event[fields[index]] = values[row + 1 + index];
  return event as DotoEvent;
}

export function rowOfEvent(event: DotoEvent): [code: number, first: number, ...others: number[]] {
  const [first, ...others] = EVENT_FIELDS[event.type].map((field): number => Reflect.get(event, field));
  return [CODES[event.type], first, ...others];
}

/** How long a row with this code is, or undefined if it is no event's. */
export function eventLength(code: number): number | undefined {
  const type: EventType | undefined = TYPES[code - 1];
  return type && 1 + EVENT_FIELDS[type].length;
}
