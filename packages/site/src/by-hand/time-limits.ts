import { english } from "../locales/english.ts";

const MINUTE_MS = 60_000;
const TOTAL_MINUTES = 60;
const IDLE_MINUTES = 5;
/** Enough to open the page, or to reload it. */
const ABSENCE_MS = 15_000;

/** When a match by hand gives up its place to others. */
export class TimeLimits {
  private readonly total: NodeJS.Timeout;
  private readonly idle: NodeJS.Timeout;
  private absence: NodeJS.Timeout | undefined;

  constructor(private readonly expire: (reason: string) => void) {
    this.total = setTimeout(expire, TOTAL_MINUTES * MINUTE_MS, english("byHand.tooLong", { minutes: TOTAL_MINUTES }));
    this.idle = setTimeout(expire, IDLE_MINUTES * MINUTE_MS, english("byHand.idle", { minutes: IDLE_MINUTES }));
    this.pageLeft();
  }

  moved(): void {
    this.idle.refresh();
  }

  pageCame(): void {
    clearTimeout(this.absence);
  }

  pageLeft(): void {
    this.absence = setTimeout(this.expire, ABSENCE_MS, english("byHand.over"));
  }

  clear(): void {
    for (const timer of [this.total, this.idle, this.absence]) clearTimeout(timer);
  }
}
