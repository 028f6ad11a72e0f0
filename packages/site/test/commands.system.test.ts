import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { needs, scratchFolder, startAgon } from "@agon/testing";
import { expect, test } from "vitest";
import { ADMIN_PASSWORD, ROSTER, serveSite, starter } from "./site.ts";

/** Someone at a computer of their own. */
function terminal(files = {}, env = {}) {
  const home = scratchFolder(files);
  const run = (args, input = "") => {
    const { child, finished } = startAgon(home, args, { XDG_CONFIG_HOME: join(home, "config"), ...env });
    child.stdin.end(input);
    return finished;
  };
  return {
    home,
    agon: (...args) => run(args),
    login: (url, user, password) => run(["login", url, "--user", user, "--password-stdin"], password),
  };
}

async function organiserOf(site, files, env) {
  const organiser = terminal(files, env);
  expect(await organiser.login(site.url, "admin", `${ADMIN_PASSWORD}\n`)).toMatchObject({ status: 0 });
  return organiser;
}

test("a contest is set up and entered from the terminal", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const organiser = await organiserOf(site, { "名单.csv": ROSTER });
  const created = await organiser.agon(
    "contest",
    "create",
    "spring",
    "--game",
    "tetris",
    "--deadline",
    "2099-03-31T23:59+08:00",
    "--json",
  );
  expect(JSON.parse(created.stdout)).toMatchObject({
    slug: "spring",
    game: "tetris",
    deadline: "2099-03-31T15:59:00.000Z",
  });
  const { accounts } = JSON.parse((await organiser.agon("contest", "roster", "spring", "名单.csv", "--json")).stdout);
  expect(accounts.map(({ id, name, team }) => [id, name, team])).toEqual([
    ["2021001", "张三", "Red"],
    ["2021002", "李四", "Blue"],
    ["2021003", "Wang Wu", "Blue"],
    ["2021004", "赵六", expect.stringMatching(/^Bot-\w{4}$/)],
  ]);

  const student = terminal({
    "my bot/bot.py": `${starter()}\nimport helper\n`,
    "my bot/helper.py": "",
    "my bot/.git/big": randomBytes(2 ** 20),
    "broken.py": "def (",
    "notes.zip": "this is no zip",
  });
  // An address from the browser's bar, and a password from a Windows file.
  expect(await student.login(`${site.url}#/contests/spring`, "2021001", `${accounts[0].password}\r\n`)).toMatchObject({
    status: 0,
  });
  const loginFile = join(student.home, "config/agon/login.json");
  expect(statSync(loginFile).mode & 0o777).toBe(0o600);
  expect(readFileSync(loginFile, "utf8")).not.toContain(accounts[0].password);

  const good = await student.agon("submit", "spring", "my bot", "--json");
  expect(JSON.parse(good.stdout)).toMatchObject({ ok: true, number: 1, status: "passed", is_active: true });
  expect(JSON.parse(good.stdout).bytes).toBeLessThan(10_000);
  expect(good.status).toBe(0);
  for (const [bot, reason] of [
    ["broken.py", /SyntaxError/],
    ["notes.zip", /zip/],
    ["my bot/bot.py", /helper\.py/],
  ])
    expect(await student.agon("submit", "spring", bot)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(reason),
    });

  mkdirSync(join(student.home, "empty"));
  expect(await student.agon("submit", "spring", "empty")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no files"),
  });

  const admin = await site.admin();
  await admin.call("updateContest", { slug: "spring", body: { max_upload_mb: 1 } });
  writeFileSync(join(student.home, "model.zip"), randomBytes(2 ** 21));
  const large = await student.agon("submit", "spring", "model.zip", "--json");
  expect(large.status).toBe(1);
  expect(JSON.parse(large.stdout)).toMatchObject({ ok: false, problems: [expect.stringContaining("limit is 1 MB")] });
  expect((await admin.call("listTeams", { slug: "spring" })).teams[0]).toMatchObject({
    name: "Red",
    active_version: 1,
  });

  const forBlue = await organiser.agon("submit", "spring", join(student.home, "my bot"), "--team", "2021002");
  expect(forBlue).toMatchObject({ status: 0, stdout: expect.stringContaining("is now the active one") });
  expect(await student.agon("contest", "create", "mine", "--game", "doto")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Only the organiser"),
  });

  await admin.call("resetPassword", { slug: "spring", body: { id: "2021001" } });
  expect((await student.agon("submit", "spring", "my bot")).stderr).toContain("Run agon login again");
  expect(await student.agon("logout")).toMatchObject({ status: 0 });
  expect(existsSync(loginFile)).toBe(false);
});

test("the files that a contest's flags name travel to the site, and its settings are checked", async () => {
  const site = await serveSite({ args: ["--no-sandbox"] });
  const organiser = await organiserOf(site, { "config.json": '{"max_frames": 300}' }, { TZ: "Asia/Shanghai" });
  const create = (...args) => organiser.agon("contest", "create", ...args, "--json");
  const created = await create(
    "b",
    "--game",
    "bomberman",
    "--level",
    "maze-4",
    "--seats",
    "4",
    "--deadline",
    "２０９９/3/1",
  );
  expect(JSON.parse(created.stdout)).toMatchObject({ setup: { seats: 4 }, deadline: "2099-03-01T15:59:59.999Z" });
  for (const [args, reason] of [
    [["b", "--game", "tetris"], "already a contest named b"],
    [["My Contest", "--game", "tetris"], "small letters"],
    [["c", "--game", "tetirs"], "tetris"],
    [["c", "--game", "tetris", "--set", "no_such_key=1"], "no_such_key"],
    [["c", "--game", "tetris", "--deadline", "2099-02-30"], "not a time"],
    [["c", "--game", "tetris", "--deadline", "03/04/2099"], "not a time"],
    [["c", "--game", "tetris", "--opens", "2099-02-02", "--deadline", "2099-02-01"], "later than the opening"],
  ])
    expect(await create(...args), reason).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

test("a login that cannot work says why, in the user's language", async () => {
  const site = await serveSite({ args: ["--no-sandbox"] });
  const user = terminal({}, { AGON_LANG: "zh-Hans" });
  expect(await user.login(site.url, "admin", "wrong")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("账号或密码不正确"),
  });
  expect((await user.login("example.org", "admin", "x")).stderr).toContain("https://");
  expect((await user.login(`${site.url}elsewhere`, "admin", "x")).status).toBe(2);
  expect((await user.agon("login", site.url, "--user", "admin")).stderr).toContain("--password-stdin");
  expect((await user.agon("submit", "spring", ".")).stderr).toContain("agon login");
  await site.stop();
  expect((await user.login(site.url, "admin", "x")).stderr).toContain("无法连接");
});
