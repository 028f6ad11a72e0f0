import type { BY_HAND_ENDPOINTS } from "../api/by-hand.ts";
import { matchSettingsOf } from "../contests/contest.ts";
import { spendQuota } from "../contests/quotas.ts";
import { fromJson } from "../database/json.ts";
import type { Handlers } from "../http/handler.ts";
import { secretSeed } from "../queue/batches.ts";
import { Refusal } from "../refusal.ts";
import { versionIn } from "./version-views.ts";

export const BY_HAND_HANDLERS: Handlers<typeof BY_HAND_ENDPOINTS> = {
  async playByHand(scope) {
    const { site, caller, contest, team, isStaff } = scope;
    const { seat } = scope.body;
    const { seats } = contest.setup;
    if (seat >= seats) throw new Refusal(400, "challenge.noSeat", { seat, last: seats - 1 });
    await site.handMatches.requireSandbox();
    const version = await versionIn(scope);
    const { number } = version;
    if (version.status !== "passed" || !version.source) throw new Refusal(409, "byHand.notPassed", { number });
    const role = contest.roles.find((one, place) => place !== seat && !fromJson(version.roles).includes(one));
    if (role) throw new Refusal(409, "byHand.lacksRole", { number, role });
    if (site.folder.freeBytes() === 0) throw new Refusal(507, "disk.full");

    await site.limits.spend("matches", caller.id);
    const bot = { name: `${team.name} v${number}`, source: fromJson(version.source) };
    const request = { settings: matchSettingsOf(contest), seed: secretSeed(), bot, seat };
    const { id } = await site.handMatches.start(caller.id, request, async () => {
      if (!isStaff) await site.db.transaction().execute((tx) => spendQuota(tx, contest, team.id, "practice"));
    });
    return { match: id };
  },
};
