import type { Contest } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { timeBetween } from "../format.tsx";
import { useGameTitle } from "../game.ts";
import { Badge } from "../parts.tsx";
import { useOwnTeam } from "../team/use-team.ts";

export const isPast = (time: string | null, { now }: Contest): boolean =>
  time !== null && Date.parse(time) < Date.parse(now);

/** By the server's clock. `deadline` may be a team's own. */
export function TimeLeft({ contest, deadline }: { contest: Contest; deadline: string | null }): ReactNode {
  const { t } = useTranslation();
  const { now, opens_at } = contest;
  if (opens_at !== null && !isPast(opens_at, contest))
    return <Badge>{t("ui.site.dates.opensIn", { time: timeBetween(now, opens_at) })}</Badge>;
  if (deadline === null) return <Badge tone="good">{t("ui.site.dates.open")}</Badge>;
  if (isPast(deadline, contest)) return <Badge>{t("ui.site.dates.closed")}</Badge>;
  return <Badge tone="good">{t("ui.site.dates.left", { time: timeBetween(now, deadline) })}</Badge>;
}

export function ContestStatus({ contest }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  const team = useOwnTeam(contest);
  return (
    <p className="buttons">
      <Badge>{useGameTitle(contest.game)}</Badge>
      <TimeLeft contest={contest} deadline={team?.deadline ?? contest.deadline} />
      {contest.is_frozen && <Badge>{t("ui.site.ladder.isFrozen")}</Badge>}
    </p>
  );
}
