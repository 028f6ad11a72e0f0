import { basename } from "node:path";
import { BYTE_ORDER_MARK, formatCsv, readFileWithin } from "@agon/arena";
import { type Command, Option } from "commander";
import { GAME_IDS, hostFor } from "../games.ts";
import { english } from "../locales/english.ts";
import { addGameConfigOptions, type ConfigOptions, seriesConfigs } from "../options/config.ts";
import { addGameFlags, gameFlags } from "../options/game-flags.ts";
import { integerFrom } from "../options/numbers.ts";
import { examples } from "../output/help.ts";
import { headings, t } from "../output/language.ts";
import { print, printJson, table, tell, warn } from "../output/terminal.ts";
import { contestUrl } from "../site/address.ts";
import { loadClient } from "../site/load.ts";
import { showTime, timeFrom } from "../site/time.ts";

interface CreateFlags extends ConfigOptions {
  game: string;
  title?: string;
  opens?: string;
  deadline?: string;
  seats: number;
  timeLimit?: number;
  public?: boolean;
  join?: boolean;
  json?: boolean;
}

async function create(slug: string, flags: CreateFlags): Promise<void> {
  const { game, title, opens, deadline, seats } = flags;
  const host = hostFor(game);
  const setup = {
    seats,
    // The files that the flags name are read here, as the site cannot see them.
    configs: seriesConfigs(host, flags, seats) as Record<string, unknown>[],
    flags: gameFlags(host, flags) as Record<string, string[]>,
    time_limit_ms: flags.timeLimit,
  };
  const dates = {
    opens_at: opens === undefined ? null : timeFrom("--opens", opens, "00:00:00"),
    deadline: deadline === undefined ? null : timeFrom("--deadline", deadline, "23:59:59.999"),
  };
  const site = (await loadClient()).signedInClient();
  const body = { slug, game, title, setup, ...dates, is_public: flags.public, can_join: flags.join };
  const contest = await site.call("createContest", { body });
  if (contest.is_frozen) warn(english("site.deadlinePast"));
  if (flags.json) return printJson(contest);
  print(t("ui.site.created", { slug, url: contestUrl(site.url, slug) }));
  if (contest.deadline) print(t("ui.site.deadline", { time: showTime(contest.deadline) }));
  if (contest.can_join) print(t("ui.site.joinCode", { code: contest.join_code }));
}

async function roster(
  slug: string,
  file: string,
  flags: { newPasswords?: boolean; json?: boolean; csv?: boolean },
): Promise<void> {
  const site = (await loadClient()).signedInClient();
  const { MAX_ROSTER_BYTES } = await import("@agon/arena/hosting");
  const body = new Blob([readFileWithin(file, MAX_ROSTER_BYTES)]);
  if (process.stderr.isTTY) tell(t("ui.site.importing"));
  const query = { name: basename(file), new_passwords: flags.newPasswords ? "true" : undefined };
  const { accounts, warnings } = await site.call("importRoster", { slug, query, body });
  for (const warning of warnings) warn(warning);
  const rows = (kept: string): string[][] =>
    accounts.map(({ id, name, team, password }) => [id, name, team, password ?? kept]);
  if (flags.json) printJson({ accounts, warnings });
  else if (flags.csv)
    process.stdout.write(BYTE_ORDER_MARK + formatCsv([["id", "name", "team", "password"], ...rows("")]));
  else print(table([headings("id", "name", "team", "password"), ...rows(t("ui.site.keptPassword"))]));
  tell(
    t("ui.site.imported", { students: accounts.length, passwords: accounts.filter(({ password }) => password).length }),
  );
}

export function addContest(program: Command): void {
  const contest = program
    .command("contest")
    .description("set up a contest on the site that you are signed in to, as its organiser")
    .addHelpText("after", examples({ "agon contest create --help": "all about one of these commands" }));

  const creating = contest
    .command("create")
    .description("create a contest; its page can change all of this later")
    .argument("<slug>", "its name in addresses and commands: small letters, digits, - and _")
    .requiredOption("--game <game>", GAME_IDS.join(", "))
    .option("--title <text>", "its name on the page (default: the slug)")
    .option("--opens <time>", "take no uploads before this")
    .option("--deadline <time>", 'such as "2027-03-31 23:59" in this computer\'s zone; a date alone means its end')
    .option("--public", "let anyone see the standings and the replays")
    .option("--join", "let students join with a code")
    .option("--seats <n>", "bots in a match", integerFrom(2, 16), 2)
    .option("--time-limit <ms>", "replace the game's time limit", integerFrom(1))
    .option("--json", "print the contest as one JSON object");
  addGameConfigOptions(creating);
  addGameFlags(creating);
  creating
    .addHelpText(
      "after",
      examples({ "agon contest create spring --game tetris --deadline 2027-03-31": "open until that day ends" }),
    )
    .action(create);

  contest
    .command("roster")
    .description("make the accounts and the teams of a roster, and print the first passwords")
    .argument("<slug>", "the contest")
    .argument("<file>", "a CSV or xlsx file that lists the students")
    .option("--new-passwords", "also give new passwords to those who have never signed in")
    .option("--json", "print the accounts as one JSON object")
    .addOption(new Option("--csv", "print the accounts as CSV").conflicts("json"))
    .addHelpText(
      "after",
      examples({ "agon contest roster spring students.xlsx --csv > accounts.csv": "a list to hand out" }),
    )
    .action(roster);
}
