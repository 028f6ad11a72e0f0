export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** The database has milliseconds, and the API has ISO 8601. */
export const isoOf = (time: number): string => new Date(time).toISOString();
export const isoOrNull = (time: number | null): string | null => (time === null ? null : isoOf(time));
export const timeOrNull = (iso: string | null): number | null => (iso === null ? null : Date.parse(iso));
