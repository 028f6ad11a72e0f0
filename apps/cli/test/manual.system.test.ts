// Follows each page of the manual from top to bottom, in a folder of its own.
import { execFile } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join, posix } from "node:path";
import { promisify } from "node:util";
import { eventually, needs, PYTHON, ROOT, scratchFolder, startAgon, zip } from "@agon/testing";
import { describe, expect, test } from "vitest";
import { anchorsOf, examplesOf, headingsOf, linksOf, PAGES, textOf } from "./markdown.ts";

const ENV = {
  PYTHONPATH: ["python", "test/stand_ins"].map((part) => join(ROOT, "packages/python", part)).join(delimiter),
  PYTHONDONTWRITEBYTECODE: "1",
};
const PATIENT = ["--time-limit", "60000"];
const SHORT_DOTO = ["--set", "rules.time_of_game=5"];
/** These have tests of their own, which need a build, an installation, a whole class, a site or a training. */
const TESTED_ELSEWHERE = [
  "adding-a-game",
  "installing",
  "releasing",
  "teaching",
  "site",
  "site-operation",
  "training-example",
].map((name) => `docs/${name}.md`);
const CHINESE_PAGES = PAGES.filter((page) => page.startsWith("docs/zh/"));

const SIGNS_OF_NEEDS = {
  numpy: /\.py\b|python|submissions|mybot/,
  Gymnasium: /import gymnasium/,
  "Stable-Baselines3": /from stable_baselines3/,
  MoviePy: /RecordVideo\(/,
  "a C++ compiler": /c\+\+ -std/,
  bubblewrap: / tournament tetris|--sandbox/,
};

/** Such a command needs a bot that is not ours or another machine, or measures for minutes. Only its flags are checked. */
const cannotRun = ({ args, heading }) =>
  /contest:|SDK-python|--redis/.test(args.join(" ")) || /^The champion|^Champions/.test(heading);

async function agon(folder, ...args) {
  const result = await startAgon(folder, args, ENV).finished;
  expect(result, `agon ${args.join(" ")}\n${result.stderr}`).toMatchObject({ status: 0 });
  return result.stdout;
}

const starter = (game, folder, path) => cpSync(join(ROOT, "packages", game, "starters/bot.py"), join(folder, path));
const record = (folder, game, ...more) =>
  agon(folder, "play", game, "greedy", "random", "--replay", "match.jsonl.gz", ...more);
const submissions = (folder) => ["alice", "bob"].map((name) => starter("tetris", folder, `submissions/${name}.py`));

/** The files that a page takes its reader to have. */
const GIVEN = {
  "README.md": submissions,
  "README.zh.md": submissions,
  "docs/tournaments.md": submissions,
  "docs/grading.md": submissions,
  "docs/rulings.md": submissions,
  "docs/publishing.md": submissions,
  "docs/tournament-formats.md": submissions,
  "docs/rosters.md"(folder) {
    const bot = readFileSync(join(ROOT, "packages/tetris/starters/bot.py"));
    writeFileSync(
      join(folder, "submissions.zip"),
      zip({ "sampleann_11_901_bot.py": bot, "张三_12_902_bot-1.py": bot }),
    );
    writeFileSync(join(folder, "roster.csv"), /^id,name,team\n[^`]*/m.exec(textOf("docs/rosters.md"))[0]);
  },
  "docs/submissions.md": (folder) => starter("tetris", folder, "mybot/bot.py"),
  "docs/comparing.md": (folder) => ["new.py", "old.py"].map((name) => starter("pacman", folder, name)),
  "docs/tuning.md": (folder) => starter("tetris", folder, "mybot/bot.py"),
  "docs/sandbox.md": (folder) => ["mybot", "entries/alice"].map((name) => starter("tetris", folder, `${name}/bot.py`)),
  "docs/web-app.md": (folder) => record(folder, "tetris"),
  "docs/playing.md": (folder) => starter("tetris", folder, "mybot/bot.py"),
  async "docs/presenting.md"(folder) {
    await record(folder, "tetris");
    await agon(folder, "tournament", "tetris", "greedy", "random", "--format", "knockout", "--out", "results");
  },
  async "docs/games/tetris.md"(folder) {
    await record(folder, "tetris");
    await agon(folder, "convert", "match.jsonl.gz", "a vs b review data.json");
  },
  async "docs/games/pacman.md"(folder) {
    await record(folder, "pacman", "--set", "ruleset=saiblo-2025");
    await agon(folder, "convert", "match.jsonl.gz", "contest-replay.jsonl");
  },
  async "docs/games/doto.md"(folder) {
    await record(folder, "doto", "--seed", "1", ...SHORT_DOTO);
    const { doto } = await import("@agon/doto");
    cpSync(scratchFolder({ "0.json": JSON.stringify(doto.resolve({}, 1).map) }), join(folder, "Maps"), {
      recursive: true,
    });
  },
};

/** What shows that a page's JSON is right. */
const JSON_USES = {
  "docs/games/bomberman.md": (folder, file) => agon(folder, "play", "bomberman", "random", "random", "--level", file),
  "docs/games/pacman.md": (folder, file) => agon(folder, "play", "pacman", "random", "random", "--config", file),
  async "docs/games/doto.md"(_, __, code) {
    const { doto } = await import("@agon/doto");
    doto.schemas.action.parse(JSON.parse(code));
  },
  async "docs/submissions.md"(folder, file, code) {
    const { command } = JSON.parse(code);
    if (typeof command === "object") {
      cpSync(join(folder, file), join(folder, "roles/agon.json"));
      for (const name of Object.values(command)) starter("pacman", folder, `roles/${name}`);
      const { chosen } = JSON.parse(
        await agon(folder, "check", "pacman", "roles", "--steps", "1", "--json", ...PATIENT),
      );
      expect(chosen).toMatch(/^eat\.py .*pacman, and chase\.py .*ghosts$/);
      return;
    }
    cpSync(join(folder, file), join(folder, "built/agon.json"));
    cpSync(join(ROOT, "packages/arena/include"), join(folder, "built"), { recursive: true });
    cpSync(join(ROOT, "packages/tetris/starters"), join(folder, "built"), { recursive: true });
    expect(await agon(folder, "play", "tetris", "built", "random")).toContain("deep-blue");
  },
  async "docs/command-line.md"(folder, _, code) {
    const shown = JSON.parse(code.replace(", …", ""));
    const real = JSON.parse(await agon(folder, "play", "tetris", "greedy", "greedy", "--seed", "7", "--json"));
    expect(real).toMatchObject({ ...shown, seats: expect.anything() });
    expect(Object.keys(real.seats[0])).toEqual(Object.keys(shown.seats[0]));
  },
};

async function runCommand(folder, args) {
  const isServer = args[0] === "serve" || args.includes("human") || (args[0] === "view" && !args.includes("--export"));
  if (!isServer) {
    const limits =
      { compare: ["--max-games", "4"], tune: ["--max-games", "4"], tournament: ["--set", "rounds=10"] }[args[0]] ?? [];
    const isTimed = ["play", "check", "compare", "tune"].includes(args[0]);
    await agon(folder, ...args, ...limits, ...(isTimed ? PATIENT : []), ...(args[1] === "doto" ? SHORT_DOTO : []));
    return;
  }
  const { child, finished } = startAgon(folder, [...args, ...(args[0] === "serve" ? ["--port", "0"] : ["--no-open"])]);
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  const [address] = await eventually(() => /http:\/\/\S+/.exec(printed) ?? expect.unreachable(printed));
  expect((await fetch(address)).status).toBe(200);
  child.kill("SIGINT");
  await finished;
}

async function runCode(page, folder, { language, title, code }, index) {
  const file = title ?? `example_${index}.${{ python: "py", js: "mjs" }[language] ?? language}`;
  writeFileSync(join(folder, file), code);
  const game = page.startsWith("docs/games/") ? basename(page, ".md") : "tetris";
  const run = (command, ...args) =>
    promisify(execFile)(command, args, { cwd: folder, env: { ...process.env, ...ENV } });

  if (title) {
    const fileOrFolder = title.split("/")[0];
    expect(textOf(page), "a later command uses the file").toMatch(new RegExp(`agon .*${fileOrFolder}`));
  } else if (language === "json") {
    await JSON_USES[page](folder, file, code);
  } else if (/^(class (Bot|Player|MLPlay)|def ai_func|export default)/m.test(code)) {
    await agon(folder, "check", game, file, "--seat", "0", "--steps", "10", ...PATIENT);
  } else if (code.includes("new Controller")) {
    cpSync(join(folder, file), join(folder, "program/main.mjs"));
    const match = ["play", game, "contest:program", "random", "--set", "ruleset=saiblo-2025", "--json", ...PATIENT];
    expect(JSON.parse(await agon(folder, ...match)).seats[0].status).toBe("ok");
  } else if (language === "python") {
    await run(PYTHON, file);
  } else {
    const { transpile, ScriptTarget } = (await import("typescript")).default;
    writeFileSync(join(folder, `${file}.mjs`), transpile(code, { target: ScriptTarget.ESNext }));
    await run(process.execPath, `${file}.mjs`);
  }
}

// A Chinese page has the examples of its English page, so running those covers both.
const skipped = [...TESTED_ELSEWHERE, ...CHINESE_PAGES];
const followed = PAGES.filter((page) => !skipped.includes(page) && examplesOf(page).length > 0);

test.for(followed)("the examples of %s work", async (page, context) => {
  needs(context, ...Object.keys(SIGNS_OF_NEEDS).filter((need) => SIGNS_OF_NEEDS[need].test(textOf(page))));
  const folder = scratchFolder();
  symlinkSync(join(ROOT, "apps/cli/node_modules"), join(folder, "node_modules"), "junction");
  await GIVEN[page]?.(folder);
  for (const [index, example] of examplesOf(page).entries()) {
    if (!example.args) await runCode(page, folder, example, index);
    else if (!cannotRun(example)) await runCommand(folder, example.args);
  }
});

test("the tutorial's bot beats greedy, and the starter does not", async (context) => {
  needs(context, "numpy");
  const folder = scratchFolder();
  const examples = examplesOf("docs/tutorial.md");
  const command = (name) => examples.find(({ args }) => args?.[0] === name).args;
  // The first three seeds of the page's own comparison.
  async function lead() {
    const report = JSON.parse(await agon(folder, ...command("compare"), "--max-games", "6", "--json", ...PATIENT));
    return report.wins - report.losses;
  }

  await agon(folder, ...command("new"));
  expect(await lead()).toBeLessThan(0);
  const { title, code } = examples.find(({ language }) => language === "python");
  writeFileSync(join(folder, title), code);
  expect(await lead()).toBeGreaterThan(0);
});

test.for(CHINESE_PAGES)("%s matches its English page", (page) => {
  const english = page.replace("/zh/", "/");
  const code = (path) => examplesOf(path).map(({ heading, ...example }) => example);
  const outline = (path) => headingsOf(path).map(({ depth }) => depth);
  const targets = (path) => linksOf(path).map((link) => posix.join(dirname(path), link));

  expect(code(page)).toEqual(code(english));
  expect(outline(page)).toEqual(outline(english));
  expect(targets(page)).toContain(english);
  expect(targets(english)).toContain(page);
  expect(targets("README.zh.md")).toContain(page);
});

test("every flag in the manual's commands exists", async () => {
  const commands = PAGES.flatMap(examplesOf).flatMap(({ args }) => (args && /^\w+$/.test(args[0]) ? [args] : []));
  expect(commands.length).toBeGreaterThan(30);
  const nameOf = (args) => args.slice(0, args[0] === "contest" ? 2 : 1).join(" ");
  for (const name of new Set(commands.map(nameOf))) {
    const known = (await agon(ROOT, ...name.split(" "), "--help")).match(/--[\w-]+/g);
    const used = commands
      .filter((args) => nameOf(args) === name)
      .flatMap((args) => args.filter((word) => word.startsWith("--")));
    expect(known, name).toEqual(expect.arrayContaining(used));
  }
});

describe.for(PAGES)("in %s", (page) => {
  test("every link leads somewhere", () => {
    const isBroken = (link) => {
      const [path, anchor] = link.split("#");
      const target = path ? posix.join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    };
    expect(linksOf(page).filter((link) => !link.startsWith("https:") && isBroken(link))).toEqual([]);
  });
});
