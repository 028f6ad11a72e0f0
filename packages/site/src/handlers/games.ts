import { configKeysOf } from "@agon/arena";
import { suggest } from "@agon/core/input";
import type { GAME_ENDPOINTS } from "../api/games.ts";
import { hostOf } from "../contests/contest.ts";
import { downloadZip } from "../http/download.ts";
import type { Handlers, Scope } from "../http/handler.ts";
import type { Starter } from "../options.ts";
import { Refusal } from "../refusal.ts";

function starterOf({ site, params: { game, language } }: Scope<"getStarter">): Starter {
  const starters = site.options.starters(hostOf(site, game));
  const starter = starters.get(language);
  if (!starter)
    throw new Refusal(404, "contest.noStarter", { language, advice: suggest(language, [...starters.keys()]) });
  return starter;
}

export const GAME_HANDLERS: Handlers<typeof GAME_ENDPOINTS> = {
  listGames: ({ site: { options } }) => ({
    games: options.hosts.map((host) => ({
      id: host.game.id,
      bots: Object.keys(host.bots),
      languages: [...options.starters(host).keys()],
      time_limit_ms: host.game.timeControl.limit_ms,
      flags: [...(host.flags ?? [])],
      config: configKeysOf(host.game),
    })),
  }),

  getStarter(scope) {
    const [[file_name, code]] = starterOf(scope).files;
    return { file_name, code };
  },

  downloadStarter(scope) {
    const folder = `${scope.params.game}-${scope.params.language}`;
    const entries = starterOf(scope).files.map(([name, text]) => ({ name: `${folder}/${name}`, text }));
    return downloadZip(scope.http, `${folder}.zip`, entries);
  },
};
