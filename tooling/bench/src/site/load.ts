// Clients that keep a page open. They share the server's cores, so they use `node:http`, which costs less than `fetch`.
import { Agent, get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

export interface Student {
  readonly token: string;
  readonly team: number;
}

const REFRESH_MS = 3000;
const AS_A_BROWSER = { keepAlive: true, maxSockets: 6 };

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export class Load {
  private readonly agents: ReadonlyMap<Student, Agent>;

  constructor(
    private readonly url: string,
    private readonly slug: string,
    private readonly students: readonly Student[],
  ) {
    this.agents = new Map(students.map((student) => [student, new Agent(AS_A_BROWSER)]));
  }

  /** Each student refreshes every three seconds, from a moment of their own. It gives the time of each refresh. */
  async steady(ms: number): Promise<number[]> {
    const refreshes = this.students.flatMap((student, index) =>
      Array.from({ length: ms / REFRESH_MS }, async (_, turn) => {
        const wait = REFRESH_MS * (turn + index / this.students.length);
        const due = performance.now() + wait;
        await sleep(wait);
        return this.refresh(student, due);
      }),
    );
    return Promise.all(refreshes);
  }

  allAtOnce(): Promise<number[]> {
    const began = performance.now();
    return Promise.all(this.students.map((student) => this.refresh(student, began)));
  }

  /** Refreshes a second, when nobody waits between two. */
  async saturate(ms: number): Promise<number> {
    const began = performance.now();
    let refreshes = 0;
    await Promise.all(
      this.students.map(async (student) => {
        for (; performance.now() < began + ms; refreshes++) await this.refresh(student, began);
      }),
    );
    return (1000 * refreshes) / (performance.now() - began);
  }

  /** The longest that a small request has to wait, until `work` is done. */
  async longestStall(work: Promise<unknown>): Promise<number> {
    const done = work.then(() => true);
    let longest = 0;
    do {
      const began = performance.now();
      await this.fetch(this.students[0], "");
      longest = Math.max(longest, performance.now() - began);
    } while (!(await Promise.race([done, sleep(5)])));
    return longest;
  }

  close(): void {
    for (const agent of this.agents.values()) agent.destroy();
  }

  /** From when it was due until the last of its four answers has come whole. */
  private async refresh(student: Student, due: number): Promise<number> {
    const { team } = student;
    const paths = ["/standings", `/teams/${team}`, `/matches?team=${team}`, `/teams/${team}/ratings`];
    await Promise.all(paths.map((path) => this.fetch(student, path)));
    return performance.now() - due;
  }

  private fetch(student: Student, path: string): Promise<void> {
    const url = new URL(`api/contests/${this.slug}${path}`, this.url);
    return new Promise((resolve, reject) => {
      get(
        url,
        { agent: this.agents.get(student), headers: { Authorization: `Bearer ${student.token}` } },
        (response) => {
          if (response.statusCode !== 200) reject(new Error(`${url} was answered with ${response.statusCode}`));
          response.on("end", resolve).resume();
        },
      ).on("error", reject);
    });
  }
}
