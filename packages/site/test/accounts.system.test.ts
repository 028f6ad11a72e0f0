import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { agon, scratchFolder } from "@agon/testing";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { SiteClient } from "../src/api/index.ts";
import { ADMIN_PASSWORD, ROSTER, refusalOf, serveSite, setUpContest, starter, submit, until } from "./site.ts";

const args = ["--no-sandbox"];
const linkOf = async ({ output }) => (await until(() => /#\/set-up\?token=(\S+)/.exec(output.stdout)))[1];
const setUp = (site, token, password) => site.visitor.call("setUp", { body: { token, password } });

test("the organiser's link works once, only the latest does, and a forgotten password can be replaced", async () => {
  const env = { AGON_ADMIN_PASSWORD: "" };
  const first = await serveSite({ args, env });
  const { folder } = first;
  const stale = await linkOf(first);
  await first.stop();

  const second = await serveSite({ folder, args, env });
  const link = await linkOf(second);
  expect(await refusalOf(setUp(second, stale, "first choice"))).toMatchObject({ code: "account.usedLink" });
  const { token, user } = await setUp(second, link, "first choice");
  expect(user).toEqual({ id: "admin", name: "admin", is_organiser: true, has_first_password: false });
  expect(await refusalOf(setUp(second, link, "second choice"))).toMatchObject({ code: "account.usedLink" });
  await second.stop();

  // The variable counts only while there is no password, and sessions outlive the server.
  const third = await serveSite({ folder, args });
  expect(await refusalOf(third.admin())).toMatchObject({ status: 401 });
  expect((await new SiteClient(third.url, token).call("getSession", {})).user).toEqual(user);
  expect((await third.stop()).stdout).not.toContain("set-up");

  const fourth = await serveSite({ folder, args: [...args, "--reset-admin"] });
  await fourth.admin();
  expect(await new SiteClient(fourth.url, token).call("getSession", {})).toEqual({ user: null });
});

test("a folder or a port that cannot be used is refused, and left as it was", async () => {
  const site = await serveSite({ args });
  const home = scratchFolder({
    "mine/notes.txt": "",
    "file.txt": "",
    "lost/uploads/a": "",
    "foreign/site.sqlite": "no database, but text that is long enough",
  });
  mkdirSync(join(home, "newer"));
  const newer = new Libsql(join(home, "newer/site.sqlite"));
  newer.exec("PRAGMA application_id = 0x41675369; PRAGMA user_version = 99");
  newer.close();
  for (const [folder, reason] of [
    [site.folder, "Another agon serve"],
    ["mine", "not empty"],
    ["file.txt", "is a file"],
    ["lost", "Serve a backup"],
    ["foreign", "not a database"],
    ["newer", "Upgrade Agon"],
  ])
    expect(await agon(home, "serve", folder, "--port", "0", ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(reason),
    });
  const taken = await agon(home, "serve", "new", "--port", new URL(site.url).port, ...args);
  expect(taken).toMatchObject({ status: 2, stderr: expect.stringContaining("--port") });
});

test("a first password is marked until it is changed, and changing it ends the other sessions", async () => {
  const site = await serveSite({ args });
  const [{ id, password, client }] = (await setUpContest(site, { roster: "学号,姓名\nPB21-001,张三\n" })).students;
  // As a Chinese keyboard may type it.
  const elsewhere = await site.signIn(" ｐｂ２１－００１", password);
  expect((await client.call("getSession", {})).user).toMatchObject({
    id: "PB21-001",
    name: "张三",
    has_first_password: true,
  });
  const change = (new_password) =>
    client.call("changePassword", { body: { current_password: password, new_password } });
  expect(await refusalOf(change("short"))).toMatchObject({
    status: 400,
    message: expect.stringContaining("new_password"),
  });
  expect((await change("我自己的一个很长的密码")).user.has_first_password).toBe(false);
  expect(await elsewhere.call("getSession", {})).toEqual({ user: null });
  await site.signIn(id, "我自己的一个很长的密码");
});

test("guessing a password is stopped with the time to wait, for that account and address alone", async () => {
  const site = await serveSite({ args });
  const [student] = (await setUpContest(site, { roster: "id,name\n1,A\n" })).students;
  const attempt = (username, password, address) =>
    fetch(`${site.url}api/auth/sign-in/username`, {
      method: "POST",
      body: JSON.stringify({ username, password }),
      headers: { "X-Forwarded-For": `${Math.random()}, ${address}` },
    });
  const guesses = await Promise.all(Array.from({ length: 12 }, () => attempt("admin", "wrong", "192.0.2.1")));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  const refused = await attempt("ADMIN", ADMIN_PASSWORD, "192.0.2.1");
  const seconds = Number(refused.headers.get("Retry-After"));
  expect(seconds).toBeGreaterThan(0);
  expect(await refused.json()).toEqual({
    code: "limit.tooOften",
    error: expect.stringContaining(`${seconds} s`),
    retry_after: seconds,
  });
  expect((await attempt("admin", ADMIN_PASSWORD, "192.0.2.2")).status).toBe(200);
  expect((await attempt(student.id, student.password, "192.0.2.1")).status).toBe(200);

  await Promise.all(Array.from({ length: 11 }, () => attempt(student.id, "forgotten", "192.0.2.1")));
  const { password } = await (await site.admin()).call("resetPassword", { slug: "spring", body: { id: student.id } });
  expect((await attempt(student.id, password, "192.0.2.1")).status).toBe(200);
});

test("importing a roster again adds and moves students, and keeps their passwords and their teams' names", async () => {
  const site = await serveSite({ args });
  const admin = await site.admin();
  await admin.call("createContest", { body: { slug: "spring", game: "tetris" } });
  const send = (content, query) => admin.call("importRoster", { slug: "spring", query, body: new Blob([content]) });
  const first = await send(ROSTER);
  await site.signIn("2021001", first.accounts[0].password);

  // As Excel saves "Unicode text".
  const changed =
    "id\tname\tteam\r\n2021001\t张三\tｒｅｄ\r\n2021002\t李四\tRed\r\n2021004\t赵六\t\r\n2021005\t=Late\tGreen\r\n";
  const second = await send(Buffer.from(`\ufeff${changed}`, "utf16le"));
  expect(second.accounts).toEqual([
    { id: "2021001", name: "张三", team: "Red", password: null },
    { id: "2021002", name: "李四", team: "Red", password: null },
    { id: "2021004", name: "赵六", team: first.accounts[3].team, password: null },
    { id: "2021005", name: "=Late", team: "Green", password: expect.any(String) },
  ]);
  expect(second.warnings).toEqual([
    expect.stringMatching(/not on this roster.*2021003/),
    expect.stringMatching(/2021002 has moved/),
  ]);

  const renewed = await send(ROSTER, { new_passwords: "true" });
  expect(renewed.accounts.map(({ password }) => password !== null)).toEqual([false, true, true, true]);
  await site.signIn("2021002", renewed.accounts[1].password);
  for (const [content, reason] of [
    ["", /header|empty/],
    ["id,name\nAdmin,Teacher\n", /organiser's/],
    ["id,name\n1,A\n1,B\n", /rows? 2/],
  ])
    expect(await refusalOf(send(content, { name: "名单.csv" }))).toMatchObject({
      status: 400,
      message: expect.stringMatching(reason),
    });
});

test("a later roster never parts a team from its uploads without need, and says so where it does", async () => {
  const site = await serveSite({ args });
  const { admin, slug, students } = await setUpContest(site, { ladder: "frozen" });
  const send = (text) => admin.call("importRoster", { slug, body: new Blob([text]) });
  const teamsNow = async () =>
    (await admin.call("listPeople", { slug })).teams.map(({ id, name, members }) => [
      id,
      name,
      members.map(({ id }) => id.at(-1)).join(""),
    ]);
  const [red, blue, , lone] = students.map(({ place }) => place.team);
  await submit(students[0], starter("tetris", "bot.ts"), "bot.ts");
  await admin.call("renameTeam", { slug, team: blue, body: { name: "Navy" } });
  const before = await teamsNow();

  // The site's own list of accounts, the team under either name, and a list without teams.
  const ownList = `id,name,team\n${students.map(({ id, name, team }) => `${id},${name},${team}\n`).join("")}`;
  for (const text of [ownList, ROSTER, ROSTER.replaceAll("Blue", "Navy"), ROSTER.replace(/,\w*$/gm, "")]) {
    expect((await send(text)).warnings, text).toEqual([]);
    expect(await teamsNow(), text).toEqual(before);
  }
  expect((await send(ROSTER.replace("Red", "红狐"))).warnings).toEqual([
    expect.stringContaining("Red is now called 红狐"),
  ]);
  expect((await teamsNow())[0]).toEqual([red, "红狐", "1"]);

  const merged = await send(ROSTER.replace("Red", "Blue"));
  expect(merged.warnings).toEqual([
    expect.stringContaining("has moved"),
    expect.stringContaining("红狐 has a working bot and no members"),
  ]);
  await send(ROSTER.replace("Red", "红狐").replace("Wang Wu,Blue", "Wang Wu,Green"));
  expect(await teamsNow()).toEqual([
    [red, "红狐", "1"],
    [blue, "Navy", "2"],
    [lone, students[3].team, "4"],
    [expect.any(Number), "Green", "3"],
  ]);
  expect((await send("id,name\n02021001,张三\n")).warnings[0]).toContain("already has one with the id 2021001");
});

test("students join by the contest's code or by a team's, while the organiser allows it", async () => {
  const site = await serveSite({ args });
  const { admin, slug } = await setUpContest(site, { roster: "id,name\n1,A\n", max_team_size: 2 });
  const { join_code } = await admin.call("getContest", { slug });
  const password = "a password of my own";
  const join = (code, id, team_name) =>
    site.visitor.call("join", { body: { code, team_name, account: { id, name: `Name of ${id}`, password } } });
  expect(await refusalOf(join(join_code, "amy"))).toMatchObject({ code: "join.unknownCode" });
  await admin.call("updateContest", { slug, body: { can_join: true } });
  expect(await join(join_code.toUpperCase(), "amy", "The Best")).toEqual({ slug });

  const amy = await site.signIn("amy", password);
  const place = { slug, team: (await amy.call("getContest", { slug })).my_team };
  const { invite_code } = await amy.call("getTeam", place);
  await join(invite_code, "bob");
  expect(await amy.call("getTeam", place)).toMatchObject({
    name: "The Best",
    invite_code: null,
    members: [{ id: "amy" }, { id: "bob" }],
  });
  expect(await refusalOf(join(invite_code, "cat"))).toMatchObject({ code: "join.teamFull" });
  expect(await refusalOf(join(join_code, "cat", "the  best"))).toMatchObject({ code: "team.nameTaken" });
  expect(await refusalOf(site.signIn("cat", password))).toMatchObject({ status: 401 });
  for (const id of ["AMY", "1", "admin"])
    expect(await refusalOf(join(join_code, id))).toMatchObject({ code: "account.taken" });

  // Whoever took an id first gains nothing when the organiser later names it.
  const { warnings } = await admin.call("importRoster", { slug, body: new Blob(["id,name\n1,A\nbob,Robert\n"]) });
  expect(warnings).toEqual([expect.stringContaining("reset its password")]);
  await admin.call("removePerson", { slug, query: { id: "amy" } });
  expect((await admin.call("addAssistant", { slug, body: { id: "amy" } })).password).toEqual(expect.any(String));
  expect(await amy.call("getSession", {})).toEqual({ user: null });
});

test("under a path, the site answers whether or not the proxy takes the path off, and its cookie stays there", async () => {
  const site = await serveSite({ args: [...args, "--url", "https://example.org/course/agon"] });
  expect(site.output.stdout).toContain("https://example.org/course/agon/");
  for (const base of [site.url, `${site.url}course/agon/`]) {
    expect(await (await fetch(base)).text()).toContain('name="agon-site" content="yes"');
    const answer = await fetch(`${base}api/auth/sign-in/username`, {
      method: "POST",
      headers: { Origin: "https://example.org" },
      body: JSON.stringify({ username: "admin", password: ADMIN_PASSWORD }),
    });
    const [cookie] = answer.headers.getSetCookie();
    expect(cookie).toMatch(/Path=\/course\/agon\/; HttpOnly; Secure; SameSite=Lax/);
    const session = await fetch(`${base}api/session`, { headers: { Cookie: cookie.split(";")[0] } });
    expect(await session.json()).toMatchObject({ user: { id: "admin" } });
    expect((await new SiteClient(base, (await answer.json()).token).call("getSession", {})).user.id).toBe("admin");
  }
  const bare = await fetch(`${site.url}course/agon`, { redirect: "manual" });
  expect(bare.headers.get("Location")).toBe("/course/agon/");
});
