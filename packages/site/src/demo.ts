import { allContests, createContest } from "./contests/contest.ts";
import { createTeam } from "./contests/teams.ts";
import { addBuiltInVersion } from "./contests/versions.ts";
import type { Site } from "./site.ts";

export const DEMO_SLUG = "demo";

/** How far the strongest built-in bot may search. These are quick, and far enough apart to make a ladder. */
const NODES = [30, 100, 300, 1000];

/** A public contest in the first game, which anyone with the code can join. A site that has a contest gets none. Gives whether the site has it. */
export async function addDemo(site: Site): Promise<boolean> {
  const contests = await allContests(site);
  if (contests.length > 0) return contests.some(({ slug }) => slug === DEMO_SLUG);
  const [{ game, bots }] = site.options.hosts;
  const names = Object.keys(bots);
  const specs = [...names.slice(0, -1), ...NODES.map((nodes) => `${names.at(-1)}:${nodes}`)];
  const organiser = await site.accounts.organiser();
  const contest = await createContest(site, {
    slug: DEMO_SLUG,
    title: "Demo",
    game: game.id,
    is_public: true,
    can_join: true,
  });
  for (const spec of specs) {
    const team = await createTeam(site.db, contest.id, { name: spec, kind: "reference" });
    await addBuiltInVersion(site.db, team.id, organiser.id, spec);
  }
  return true;
}
