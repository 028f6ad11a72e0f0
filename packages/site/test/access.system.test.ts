// Who may call what, and what they then see. The table is written from the manual, and not made from the endpoints.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { agon, needs, scratchFolder } from "@agon/testing";
import { expect, test } from "vitest";
import { ENDPOINTS, pathOf, SiteClient } from "../src/api/index.ts";
import { playFinal, reportOf, reveal } from "./finals.ts";
import { addReference, endOf, ROSTER, refusalOf, serveSite, setUpContest, starter, submit } from "./site.ts";

const ORGANISER = ["organiser"];
const STAFF = [...ORGANISER, "assistant"];
const TEAM = [...STAFF, "owner"];
const MEMBERS = [...TEAM, "classmate"];
const USERS = [...MEMBERS, "outsider", "otherAssistant"];
const ANYONE = [...USERS, "visitor", "forger"];
/** The members, or anyone if the contest is public. */
const VIEWERS = "viewers";

/**
 * For each endpoint: who may call it, what to send, and the refusal that those callers get. A call that would end a
 * session or delete something is given input that only its handler can turn down.
 */
const tableFor = ({ blue, match, replay }) => ({
  getSession: [ANYONE],
  signIn: [ANYONE, { body: { username: "admin", password: "the organiser's password" } }],
  changePassword: [
    USERS,
    { body: { current_password: "wrong", new_password: "long enough" } },
    "account.wrongCurrentPassword",
  ],
  setUp: [ANYONE, { body: { token: "wrong", password: "long enough" } }, "account.usedLink"],
  join: [ANYONE, { body: { code: "wrong" } }, "join.unknownCode"],
  listGames: [ANYONE],
  getStarter: [ANYONE, { game: "tetris", language: "python" }],
  downloadStarter: [ANYONE, { game: "tetris", language: "cpp" }],
  listContests: [ANYONE],
  createContest: [ORGANISER, { body: { slug: "spring", game: "tetris" } }, "contest.exists"],
  getContest: [VIEWERS],
  updateContest: [ORGANISER, { body: { title: "Spring" } }],
  deleteContest: [ORGANISER, {}, "contest.hasUploads"],
  getStandings: [VIEWERS],
  getRatings: [VIEWERS],
  listTeams: [VIEWERS],
  getTeam: [TEAM],
  renameTeam: [TEAM, { body: { name: "Blue" } }, "team.nameTaken"],
  upload: [TEAM, { query: { name: "bot.py" }, body: new Blob([]) }, "version.empty"],
  listVersions: [TEAM],
  getVersion: [TEAM, { number: 1 }],
  getSource: [TEAM, { number: 1 }],
  downloadVersion: [TEAM, { number: 1 }],
  activateVersion: [TEAM, { number: 1 }],
  checkAgain: [TEAM, { number: 1 }, "version.notFailed"],
  listMatches: [VIEWERS],
  getMatch: [VIEWERS, { match }],
  getReplay: [VIEWERS, { match }],
  challenge: [TEAM, { body: { opponent: blue } }, "challenge.noBot"],
  run: [TEAM, { body: { file_name: "bot.py", code: "x", opponent: "nobody" } }, "version.unknownBuiltIn"],
  playByHand: [TEAM, { number: 2, body: { seat: 0 } }, "version.unknown"],
  listFinals: [VIEWERS],
  startFinal: [ORGANISER, { body: { title: "Final", format: "panel" } }, "final.panelNeedsReferences"],
  getFinal: [VIEWERS],
  cancelFinal: [ORGANISER, {}, "final.notRunning"],
  resumeFinal: [ORGANISER, {}, "final.notStopped"],
  revealFinal: [ORGANISER, { body: { rounds: 1 } }],
  deleteFinal: [ORGANISER, { final: "none" }, "final.unknown"],
  getFinalReport: [VIEWERS],
  getFinalRevision: [VIEWERS],
  getFinalReplay: [VIEWERS, { file: replay }],
  downloadFeedback: [TEAM],
  downloadResults: [STAFF, { file: "grades.csv" }],
  importRoster: [ORGANISER, { body: new Blob([ROSTER]) }],
  listPeople: [STAFF],
  resetPassword: [STAFF, { body: { id: "nobody" } }, "people.unknown"],
  addAssistant: [ORGANISER, { body: { id: "admin" } }, "people.isOrganiser"],
  removePerson: [ORGANISER, { query: { id: "nobody" } }, "people.unknown"],
  addReference: [STAFF, { body: { name: "Blue" } }, "team.nameTaken"],
  changeTeam: [STAFF, { body: { is_withdrawn: false } }],
  getQueue: [STAFF],
  getLog: [STAFF],
  downloadSources: [STAFF],
  downloadBackup: [ORGANISER],
  signOut: [USERS],
});

const SECRET_LOG = "what only the team may read";
const talkative = (words) => `${starter()}\nimport sys\nprint(${JSON.stringify(words)}, file=sys.stderr, flush=True)\n`;

async function assistantOf(site, admin, slug, id) {
  return site.signIn(id, (await admin.call("addAssistant", { slug, body: { id } })).password);
}

test("every route refuses every caller that the table does not allow", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const { admin, slug, students } = await setUpContest(site, { ladder: "frozen" });
  const [, classmate, , owner] = students;
  const other = await setUpContest(site, { slug: "autumn", roster: "id,name\n2022001,Outsider\n" });
  await submit(owner, starter());
  const reference = await addReference(admin, slug, "random");
  const { matches } = await owner.client.call("challenge", {
    ...owner.place,
    body: { opponent: reference.place.team },
  });
  for (const match of matches) await endOf(owner.client, slug, match);
  const final = await playFinal(admin, slug, { format: "panel", references: [reference.place.team] });
  await reveal(admin, final, 1);
  const replay = `${(await reportOf(admin, final)).matches[0].id}.jsonl.gz`;
  await admin.call("updateContest", { slug, body: { ladder: "running" } });
  const callers = {
    organiser: admin,
    assistant: await assistantOf(site, admin, slug, "ta"),
    owner: owner.client,
    classmate: classmate.client,
    outsider: other.students[0].client,
    otherAssistant: await assistantOf(site, admin, "autumn", "other-ta"),
    visitor: site.visitor,
    forger: new SiteClient(site.url, "a".repeat(32)),
  };
  const table = tableFor({ blue: classmate.place.team, match: matches[0].id, replay });
  expect(Object.keys(table).sort()).toEqual(Object.keys(ENDPOINTS).sort());

  const { paths } = await (await fetch(`${site.url}api/openapi.json`)).json();
  const described = Object.values(paths).flatMap((path) => Object.values(path).map(({ operationId }) => operationId));
  expect(described.sort()).toEqual(Object.keys(table).sort());

  for (const is_public of [false, true]) {
    await admin.call("updateContest", { slug, body: { is_public } });
    for (const [name, [who, input, refusal]] of Object.entries(table)) {
      if (name === "signOut" && !is_public) continue;
      const allowed = who === VIEWERS ? (is_public ? ANYONE : MEMBERS) : who;
      for (const [caller, client] of Object.entries(callers)) {
        const got = await client.call(name, { ...owner.place, ...final, ...input }).then(
          (answer) => {
            if (!(answer instanceof Blob)) expect(ENDPOINTS[name].response.parse(answer), name).toEqual(answer);
            return "answered";
          },
          ({ code, status }) => (code.startsWith("access.") ? status : code),
        );
        const expected = allowed.includes(caller) ? (refusal ?? "answered") : USERS.includes(caller) ? 403 : 401;
        expect.soft(got, `${name} by ${caller}, ${is_public ? "public" : "private"}`).toBe(expected);
      }
    }
  }
  for (const caller of USERS) expect(await callers[caller].call("getSession", {})).toEqual({ user: null });
  // better-auth has these routes, and the site serves none of them.
  for (const path of ["sign-up/email", "admin/impersonate-user", "update-user", "admin/list-users"])
    for (const method of ["GET", "POST"])
      expect((await fetch(`${site.url}api/auth/${path}`, { method })).status).toBe(404);
});

test("what a caller is shown leaves out others' logs, real names, runs and hidden bots", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const { admin, slug, students } = await setUpContest(site, { is_public: true });
  const [red, blue, , lone] = students;
  await Promise.all([
    submit(red, talkative(SECRET_LOG)),
    submit(blue, talkative("blue's own log")),
    submit(lone, starter()),
  ]);
  const hidden = await addReference(admin, slug, "random", { name: "Exam bot", is_hidden: true });
  const played = async (client, answer) => {
    const { matches = [await answer] } = await answer;
    return (await Promise.all(matches.map((match) => endOf(client, slug, match))))[0];
  };
  const challenge = (client, opponent) => client.call("challenge", { ...red.place, body: { opponent } });
  const open = await played(red.client, challenge(red.client, blue.place.team));
  const exam = await played(admin, challenge(admin, hidden.place.team));
  const body = { file_name: "bot.py", code: talkative("from the editor"), opponent: "random" };
  const run = await played(red.client, red.client.call("run", { ...red.place, body }));

  const replayFor = async (client, { id }) =>
    Buffer.from(await (await client.call("getReplay", { slug, match: id })).arrayBuffer());
  const logsFor = async (client) => {
    const text = gunzipSync(await replayFor(client, open)).toString();
    return [SECRET_LOG, "blue's own log"].filter((log) => text.includes(log));
  };
  expect(await logsFor(red.client)).toEqual([SECRET_LOG]);
  expect(await logsFor(blue.client)).toEqual(["blue's own log"]);
  expect(await logsFor(lone.client)).toEqual([]);
  expect(await logsFor(site.visitor)).toEqual([]);
  expect(await logsFor(admin)).toEqual([SECRET_LOG, "blue's own log"]);
  expect(gunzipSync(await replayFor(red.client, run)).toString()).toContain("from the editor");
  const folder = scratchFolder();
  writeFileSync(join(folder, "match.jsonl.gz"), await replayFor(site.visitor, open));
  expect(await agon(folder, "verify", "match.jsonl.gz")).toMatchObject({ status: 0 });

  for (const [client, unseen] of [
    [red.client, [exam]],
    [blue.client, [exam, run]],
    [site.visitor, [exam, run]],
  ]) {
    for (const { id } of unseen)
      for (const name of ["getMatch", "getReplay"])
        expect(await refusalOf(client.call(name, { slug, match: id }))).toMatchObject({ status: 404 });
    for (const query of [{ kind: "challenge" }, { kind: "run" }, { team: red.place.team }, {}]) {
      const { matches } = await client.call("listMatches", { slug, query: { ...query, limit: 100 } });
      expect(matches.filter(({ id }) => unseen.some((match) => match.id === id))).toEqual([]);
    }
    expect(await refusalOf(client.call("getRatings", hidden.place))).toMatchObject({ status: 404 });
  }
  expect(await refusalOf(challenge(red.client, hidden.place.team))).toMatchObject({ status: 404 });
  expect((await admin.call("listMatches", { slug, query: { team: hidden.place.team } })).matches).toHaveLength(2);

  const { join_code } = await admin.call("getContest", { slug });
  const seenByOthers = await Promise.all(
    ["listContests", "getContest", "getStandings", "getRatings", "listTeams", "listMatches"].flatMap((name) =>
      [blue.client, site.visitor].map((client) => client.call(name, lone.place)),
    ),
  );
  const text = JSON.stringify(seenByOthers) + gunzipSync(await replayFor(site.visitor, open));
  expect(text).toContain(lone.team);
  for (const secret of ["张三", "赵六", '"2021001"', '"2021004"', "Exam bot", join_code, site.folder])
    expect(text).not.toContain(secret);
  expect(JSON.stringify(seenByOthers)).not.toContain("seed");

  // Nor does a name that is taken tell of the hidden bot, and a grading still tells the two apart.
  await lone.client.call("renameTeam", { ...lone.place, body: { name: "Exam bot" } });
  expect(await refusalOf(admin.call("changeTeam", { ...hidden.place, body: { is_hidden: false } }))).toMatchObject({
    code: "team.nameTaken",
  });
  const panel = await playFinal(admin, slug, { format: "panel", games: 1, references: [hidden.place.team] });
  expect((await reportOf(admin, panel)).points.map(({ bot }) => bot).sort()).toEqual(["Blue", "Exam bot", "Red"]);
});

test("a team or a match of one contest cannot be reached through another, nor a student through another's assistant", async () => {
  const site = await serveSite({ args: ["--no-sandbox"] });
  const { admin, slug, students } = await setUpContest(site);
  await setUpContest(site, { slug: "autumn", roster: "id,name\n2021001,张三\n2022001,Other\n" });
  const [first, second] = [await addReference(admin, slug, "random"), await addReference(admin, slug, "greedy")];
  const { matches } = await admin.call("challenge", { ...first.place, body: { opponent: second.place.team } });
  const assistant = await assistantOf(site, admin, "autumn", "ta");
  await assistantOf(site, admin, "autumn", "second-ta");
  const elsewhere = { slug: "autumn", team: students[0].place.team, match: matches[0].id, number: 1 };
  for (const name of ["getTeam", "getSource", "getMatch", "getReplay"])
    expect(await refusalOf(assistant.call(name, elsewhere)), name).toMatchObject({ status: 404 });

  const reset = (id) => assistant.call("resetPassword", { slug: "autumn", body: { id } });
  for (const [id, status] of [
    ["2021001", 403],
    ["second-ta", 403],
    ["2021002", 404],
    ["admin", 404],
  ])
    expect(await refusalOf(reset(id)), id).toMatchObject({ status });
  await site.signIn("2022001", (await reset("2022001")).password);
  const { entries } = await admin.call("getLog", { slug: "autumn" });
  expect(entries[0]).toMatchObject({ by: { id: "ta" }, action: "reset_password", details: { id: "2022001" } });
});

test("a browser's cookie is kept from scripts and from other sites' pages", async () => {
  const site = await serveSite({ args: ["--no-sandbox"] });
  const send = (name, body, headers) =>
    fetch(site.url + pathOf(name, {}), { method: "POST", body: JSON.stringify(body), headers });
  const [cookie] = (
    await send("signIn", { username: "admin", password: "the organiser's password" })
  ).headers.getSetCookie();
  expect(cookie).toMatch(/; HttpOnly; SameSite=Lax/);
  const create = (headers) =>
    send("createContest", { slug: "spring", game: "tetris" }, { Cookie: cookie.split(";")[0], ...headers });
  for (const headers of [{ Origin: "http://127.0.0.1:1" }, { Origin: "null" }, { "Sec-Fetch-Site": "cross-site" }])
    expect(await (await create(headers)).json()).toMatchObject({ code: "access.otherOrigin" });
  expect((await create({ Origin: new URL(site.url).origin })).status).toBe(200);
  const policy = (await fetch(site.url)).headers.get("Content-Security-Policy");
  expect(policy).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
  expect(policy).not.toContain("unsafe");
});
