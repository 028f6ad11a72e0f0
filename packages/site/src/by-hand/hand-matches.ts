import { checkSandbox } from "@agon/arena";
import { english } from "../locales/english.ts";
import { Refusal } from "../refusal.ts";
import type { Site } from "../site.ts";
import { HandMatch } from "./hand-match.ts";
import type { HandMatchRequest } from "./thread.ts";

/** Each has a thread and its bots' processes, beside those of the queue. */
const MAX_MATCHES = 4;

/** The matches that people are playing against their own bots. Nothing of them is stored on the server. */
export class HandMatches {
  private readonly running = new Set<HandMatch>();
  private starting: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly site: Site) {}

  /** Workers cannot play with a person, and a site that has them may have started without a sandbox of its own. */
  async requireSandbox(): Promise<void> {
    const { isolation, signal } = this.site.options.machine;
    const problem = isolation === "sandbox" && (await checkSandbox(signal));
    if (!problem) return;
    this.site.notices.add(english("byHand.sandboxProblem", { problem }));
    throw new Refusal(409, "byHand.noSandbox");
  }

  /** `pay` is called once the match is sure of a place, and may still refuse it. */
  start(owner: string, request: HandMatchRequest, pay: () => Promise<void>): Promise<HandMatch> {
    const begin = async (): Promise<HandMatch> => {
      const earlier = [...this.running].find((match) => match.owner === owner);
      if (!earlier && this.running.size >= MAX_MATCHES) throw new Refusal(429, "byHand.full", {}, 60);
      await pay();
      await earlier?.stop(english("byHand.replaced"));
      if (this.isClosed) throw new Refusal(503, "byHand.siteStopped");
      const match = new HandMatch(this.site, owner, request);
      this.running.add(match);
      void match.ended.then(() => this.running.delete(match));
      return match;
    };
    // One at a time, or two requests could both take the last place.
    const started = this.starting.then(begin, begin);
    this.starting = started;
    return started;
  }

  find(id: string, owner: string): HandMatch | undefined {
    return [...this.running].find((match) => match.id === id && match.owner === owner);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.running].map((match) => match.stop(english("byHand.siteStopped"))));
  }
}
