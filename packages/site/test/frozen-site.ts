// All that a frozen site must go on showing. `apps/cli/test/frozen/README.md` says how to freeze another.
import { createHash } from "node:crypto";

const digestOf = async (blob) =>
  createHash("sha256")
    .update(Buffer.from(await blob.arrayBuffer()))
    .digest("hex");

/** `client` is the organiser's. */
export async function contentsOf(client) {
  const call = (name, input) => client.call(name, input);
  const contests = [];
  for (const { now, ...contest } of (await call("listContests", {})).contests) {
    const { slug } = contest;
    const people = await call("listPeople", { slug });
    const versions = [];
    for (const { id: team } of people.teams) {
      for (const { number, is_built_in } of (await call("listVersions", { slug, team })).versions) {
        const place = { slug, team, number };
        const upload = is_built_in ? null : await digestOf(await call("downloadVersion", place));
        const files = (await call("getSource", place)).files.map(({ path, bytes }) => ({ path, bytes }));
        versions.push({ ...(await call("getVersion", place)), upload, files });
      }
    }
    const finals = [];
    for (const final of (await call("listFinals", { slug })).finals)
      finals.push({
        ...final,
        grades: await (await call("downloadResults", { slug, final: final.id, file: "grades.csv" })).text(),
      });
    const { entries } = await call("getLog", { slug, query: { limit: 100 } });
    contests.push({
      ...{ contest, people, versions, finals },
      standings: await call("getStandings", { slug }),
      ratings: await call("getRatings", { slug, team: people.teams[0].id }),
      matches: (await call("listMatches", { slug, query: { limit: 100 } })).matches,
      log: entries.filter(({ action }) => action !== "download"),
    });
  }
  return contests;
}
