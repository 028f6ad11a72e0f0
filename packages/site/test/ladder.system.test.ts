import { expect, test } from "vitest";
import { addReference, endOf, serveSite, setUpContest, starter, submit, until } from "./site.ts";

const slug = "spring";
const SHORT_TETRIS = { game: "tetris", setup: { configs: [{ rounds: 30 }] } };

const gamesOf = ({ wins, draws, losses }) => wins + draws + losses;
const tableOf = (site) => site.visitor.call("getStandings", { slug });

const tableWhen = (site, holds) =>
  until(async () => {
    const table = await tableOf(site);
    return holds(table) && table;
  });

async function contestOf(site, bots, settings) {
  const admin = await site.admin();
  await admin.call("createContest", { body: { slug, is_public: true, ...settings } });
  const add = ([name, bot]) => addReference(admin, slug, bot, { name, is_hidden: name === "hidden" });
  return { admin, teams: await Promise.all(Object.entries(bots).map(add)) };
}

async function ladderMatches(admin, before) {
  const { matches } = await admin.call("listMatches", { slug, query: { kind: "ladder", limit: 100, before } });
  return matches.length < 100 ? matches : [...matches, ...(await ladderMatches(admin, matches.at(-1).id))];
}

const queueEmptied = (admin) =>
  until(async () => {
    const { ladder } = await admin.call("getQueue", { slug });
    return ladder.waiting + ladder.running === 0;
  });

test.for([
  ["tetris", {}, 1],
  ["pacman", {}, 2],
  ["bomberman", { seats: 4, configs: [{ game_duration: 600 }] }, 1],
  ["doto", { configs: [{ rules: { time_of_game: 30 } }] }, 1],
])("the ladder of %s puts the stronger bot first", async ([game, setup, tables]) => {
  const site = await serveSite();
  const { teams } = await contestOf(site, { weak: "random", strong: "greedy" }, { game, setup });
  const table = await tableWhen(
    site,
    ({ standings }) => standings.filter(({ bot, wins }) => bot === "strong" && wins >= 8).length === tables,
  );
  expect(table.standings.map(({ bot, rank }) => `${rank} ${bot}`).join()).toBe(
    Array(tables).fill("1 strong,2 weak").join(),
  );
  const { ratings } = await site.visitor.call("getRatings", teams[1].place);
  expect(ratings.at(-1).error).toBeLessThan(ratings[0].error);
  expect(site.output.stderr).toBe("");
});

test("through kills each match counts once, challenges and hidden bots never do, and a new setup starts afresh", async () => {
  let site = await serveSite();
  const { teams } = await contestOf(site, { weak: "random", strong: "greedy", hidden: "greedy" }, { game: "tetris" });
  await endOf(
    teams[0].client,
    slug,
    (await teams[0].client.call("challenge", { ...teams[0].place, body: { opponent: teams[1].place.team } }))
      .matches[0],
  );
  for (const matches of [4, 12]) {
    await tableWhen(site, (table) => table.matches >= matches);
    await site.stop("SIGKILL");
    site = await serveSite({ folder: site.folder });
  }
  const table = await tableWhen(site, ({ state }) => state === "resting");
  const admin = await site.admin();
  const matches = await ladderMatches(admin);
  const winners = matches.map(
    ({ seats, result: { ranks } }) => ranks[0] !== ranks[1] && seats[Number(ranks[1] < ranks[0])].name,
  );
  const winsOf = (name) => winners.filter((winner) => winner === name).length;
  expect(table.matches).toBe(matches.length);
  expect(table.standings).toMatchObject(
    ["strong", "weak"].map((bot) => ({ bot, wins: winsOf(bot), is_placing: false })),
  );
  expect(table.standings.map(gamesOf)).toEqual([matches.length, matches.length]);

  await admin.call("updateContest", { slug, body: { setup: SHORT_TETRIS.setup, ladder: "frozen" } });
  expect(await tableOf(site)).toEqual({ ...table, state: "frozen", updated_at: expect.any(String) });
  await admin.call("updateContest", { slug, body: { ladder: "running" } });
  expect((await tableWhen(site, ({ standings }) => standings.length > 0)).matches).toBeLessThan(matches.length);
  await admin.call("deleteContest", { slug });
  await site.stop();
  expect(site.output.stderr).toBe("");
});

test("the same upload keeps its record, and past the deadline the table stays as it was", async () => {
  let site = await serveSite();
  const { admin, students } = await setUpContest(site, { ...SHORT_TETRIS, is_public: true });
  const [red] = students;
  const [one, other] = [await addReference(admin, slug, "greedy"), await addReference(admin, slug, "random")];
  const rowOfRed = ({ standings }) => standings.find(({ bot }) => bot === "Red");
  await submit(red, starter());
  const first = rowOfRed(await tableWhen(site, (table) => rowOfRed(table) && gamesOf(rowOfRed(table)) >= 4));
  await submit(red, starter());
  const second = rowOfRed(await tableWhen(site, (table) => rowOfRed(table).version === 2));
  expect(gamesOf(second)).toBeGreaterThanOrEqual(gamesOf(first));

  await admin.call("updateContest", { slug, body: { deadline: new Date(Date.now() + 500).toISOString() } });
  await tableWhen(site, ({ state }) => state === "frozen");
  await queueEmptied(admin);
  const [frozen, played] = [await tableOf(site), (await ladderMatches(admin)).length];
  await admin.call("changeTeam", { ...red.place, body: { deadline: "2999-01-01T00:00:00Z" } });
  expect(await submit(red, `${starter()}\nLATE = True\n`)).toMatchObject({ number: 3, is_active: true });
  await site.stop("SIGKILL");
  site = await serveSite({ folder: site.folder });
  const staff = await site.admin();
  expect(await tableOf(site)).toEqual(frozen);
  expect(await ladderMatches(staff)).toHaveLength(played);

  await staff.call("renameTeam", { ...red.place, body: { name: "Crimson" } });
  await staff.call("changeTeam", { ...one.place, body: { is_hidden: true } });
  await staff.call("changeTeam", { ...other.place, body: { is_withdrawn: true } });
  expect((await tableOf(site)).standings).toEqual([{ ...rowOfRed(frozen), bot: "Crimson", rank: 1 }]);
  await staff.call("updateContest", { slug, body: { ladder: "running" } });
  const thawed = await tableWhen(site, ({ state }) => state === "waiting");
  expect(thawed).toMatchObject({ matches: played, standings: [{ version: 3, wins: 0, is_placing: true }] });
});
