// The site's own `Ladder`, with bots of known strength in place of real ones. The tests and the benchmark run it.
import type { MatchRecord } from "@agon/arena";
import { ELO_PER_LOGIT } from "@agon/arena/hosting";
import { Random } from "@agon/core";
import type { EndedMatch, LadderMatch } from "./evidence.ts";
import { type Entrant, Ladder, type LadderRules, type Progress } from "./ladder.ts";
import type { Row } from "./table.ts";

export interface SimulatedBot extends Entrant {
  /** In Elo, by role. */
  readonly strengths: readonly number[];
}

export interface SimulatedMatch extends EndedMatch {
  readonly bots: readonly SimulatedBot[];
}

export interface SimulationOptions extends Partial<LadderRules> {
  readonly seed: number;
  readonly batchSize?: number;
  /** Changes the record that chance has given. With null, the machine has failed. */
  edit?(record: MatchRecord, bots: readonly SimulatedBot[]): MatchRecord | null;
}

export const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());

/** Spearman's, for values without ties. */
export function rankCorrelation(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [first, second].map((values) => values.map((value) => values.filter((other) => other < value).length));
  const squares = a.reduce((sum, rank, index) => sum + (rank - b[index]) ** 2, 0);
  return 1 - (6 * squares) / (a.length ** 3 - a.length);
}

export class Simulation {
  readonly ladder: Ladder;
  readonly random: Random;
  /** By team. */
  readonly active = new Map<number, SimulatedBot>();
  /** The batches that have ended, in order. */
  readonly batches: SimulatedMatch[][] = [];
  now = 0;
  private readonly rules: LadderRules;
  private readonly bots: SimulatedBot[] = [];
  private readonly pending: (readonly LadderMatch[])[] = [];

  constructor(private readonly options: SimulationOptions) {
    const { roles = [], sides = [[0, 1]], seed } = options;
    this.rules = { roles, sides };
    this.ladder = new Ladder(this.rules);
    this.random = Random.fromSeed(seed, "ladder");
  }

  /** Gives a team a new active version. */
  upload(team: number, strengths: readonly number[], changes: Partial<Entrant> = {}): SimulatedBot {
    const id = this.bots.length;
    const version = 1 + (this.active.get(team)?.version ?? 0);
    const bot = { id, team, version, content: String(id), roles: this.rules.roles, strengths, ...changes };
    this.bots.push(bot);
    this.active.set(team, bot);
    return bot;
  }

  /** Teams numbered from 0, whose strengths are normally distributed. */
  addTeams(count: number, deviation: number): this {
    const strengths = (): number[] =>
      Array.from({ length: this.rules.roles.length || 1 }, () => deviation * normal(this.random));
    for (let team = 0; team < count; team++) this.upload(team, strengths());
    return this;
  }

  /** As on the site, it plans while an earlier batch is still pending. Then that one is played. */
  step(): Progress {
    const progress = this.advance(this.pending.flat().length);
    this.pending.push(...progress.batches);
    const batch = this.pending.shift();
    if (batch) this.play(batch);
    return progress;
  }

  /** Until it rests or waits, or has played so many matches in all. */
  run(matches = Infinity): Progress {
    for (;;) {
      const progress = this.step();
      if (progress.state !== "playing" || progress.matches >= matches) return progress;
    }
  }

  /** The table of what has been played so far. */
  rows(): readonly Row[] {
    return this.advance(Infinity).rows;
  }

  /** As it would be rated, from the mean of the active bots. */
  truthOf({ team, role }: Row): number {
    const table = role === undefined ? 0 : this.rules.roles.indexOf(role);
    const all = [...this.active.values()].map(({ strengths }) => strengths[table]);
    return (this.active.get(team) as SimulatedBot).strengths[table] - all.reduce((a, b) => a + b) / all.length;
  }

  play(batch: readonly LadderMatch[]): void {
    const ended = batch.map(({ seed, bots: seated }) => {
      const bots = seated.map(({ id }) => this.bots[id]);
      return { seed, bots, record: this.recordOf(seed, bots), time: this.now };
    });
    this.batches.push(ended);
    this.ladder.addBatch(ended);
  }

  private advance(queued: number): Progress {
    const { now, options, random } = this;
    const [entrants, pending] = [[...this.active.values()], this.pending.flat()];
    const { batchSize = 4 } = options;
    return this.ladder.advance({ entrants, pending, batchSize, queued, now, newSeed: () => random.uint32() });
  }

  /** Each side scores its strength and Gumbel noise, by which two sides' results follow the Bradley-Terry model. */
  private recordOf(seed: number, bots: readonly SimulatedBot[]): MatchRecord | null {
    const { random, rules, options } = this;
    const teams = rules.sides[seed % rules.sides.length];
    const luck = teams.map(() => -Math.log(-Math.log(1 - random.fraction())));
    // Where roles are rated apart, two margins are compared, so a margin has the noise of one side.
    const scores = bots.map(({ strengths }, seat) =>
      rules.roles.length > 0
        ? strengths[seat] / ELO_PER_LOGIT + (seat === 0 ? luck[0] : 0)
        : strengths[0] / ELO_PER_LOGIT + luck[teams[seat]],
    );
    const record = {
      ...{ seed, teams, scores, bots: bots.map(({ id }) => `version-${id}`) },
      ranks: scores.map((score) => scores.filter((other) => other > score).length),
      statuses: bots.map(() => "ok"),
      fingerprint: String(random.fraction()),
    };
    return options.edit ? options.edit(record, bots) : record;
  }
}
