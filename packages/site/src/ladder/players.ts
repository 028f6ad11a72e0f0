// Whom the ladder rates. Versions of a team that have the same files are one player, so none of them starts afresh.

export interface Bot {
  /** The id of its version. */
  readonly id: number;
  readonly team: number;
  /** The same for versions with the same files. */
  readonly content: string;
}

/** What two players have played together. The games are weighted, and the points are those of `a`. */
export interface Encounter {
  readonly a: number;
  readonly b: number;
  games: number;
  pointsOfA: number;
  matches: number;
  /** The latest matches that told nothing new. */
  repeatsInARow: number;
}

export class Player {
  /** Those that compared it with another player, also if they repeated an earlier one. */
  matches = 0;
  readonly tally = { wins: 0, draws: 0, losses: 0 };
  readonly encounters = new Map<Player, Encounter>();
  /** The latest matches that the machine could not play, perhaps because of this player. */
  failuresInARow = 0;
  failedAt = 0;

  constructor(
    /** Its place in its `Players`. */
    readonly number: number,
    /** Its team's player before it, from whose rating it starts. */
    readonly predecessor: Player | undefined,
  ) {}
}

/** All who have been on one table: the contest's only one, or that of a role. */
export class Players {
  readonly all: Player[] = [];
  readonly encounters: Encounter[] = [];
  private readonly byContent = new Map<string, Player>();
  private readonly latestByTeam = new Map<number, Player>();

  /** The bot's player, which is from now on its team's latest. */
  enter({ team, content }: Bot): Player {
    const key = `${team} ${content}`;
    let player = this.byContent.get(key);
    if (!player) {
      const latest = this.latestByTeam.get(team);
      player = new Player(this.all.length, latest?.matches === 0 ? latest.predecessor : latest);
      this.all.push(player);
      this.byContent.set(key, player);
    }
    this.latestByTeam.set(team, player);
    return player;
  }

  encounterOf(first: Player, second: Player): Encounter {
    let encounter = first.encounters.get(second);
    if (!encounter) {
      encounter = { a: first.number, b: second.number, games: 0, pointsOfA: 0, matches: 0, repeatsInARow: 0 };
      first.encounters.set(second, encounter);
      second.encounters.set(first, encounter);
      this.encounters.push(encounter);
    }
    return encounter;
  }
}
