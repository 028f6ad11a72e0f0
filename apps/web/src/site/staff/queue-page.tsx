import type { QueueStatus } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { isOrganiser, type TabProps } from "../contest/tab.ts";
import { formatBytes, Time } from "../format.tsx";
import { Shown, useLive } from "../live.tsx";
import { Empty, Facts, Section, Verbatim } from "../parts.tsx";

function Work({ queue }: { queue: QueueStatus }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t("ui.site.queue.work")}>
      <dl className="figures">
        {(["checks", "practice", "ladder"] as const).map((name) => (
          <div key={name}>
            <dt>{t(`ui.site.queue.${name}`)}</dt>
            <dd>{t("ui.site.queue.counts", queue[name])}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function Machines({ queue }: { queue: QueueStatus }): ReactNode {
  const { t } = useTranslation();
  const { uses_redis, workers, replay_bytes, replay_budget_bytes } = queue;
  const names = workers?.map((name, index) => <div key={index}>{name}</div>);
  return (
    <Section title={t("ui.site.queue.machines")}>
      {workers?.length === 0 && <p className="site-notice is-warning">{t("ui.site.queue.noWorker")}</p>}
      <Facts
        facts={[
          [t("ui.site.queue.jobs"), !uses_redis && queue.jobs],
          [t("ui.site.queue.workers"), uses_redis && (names ?? t("ui.site.queue.workersUnknown"))],
          [t("ui.site.queue.free"), formatBytes(queue.free_bytes)],
          [t("ui.site.queue.replays"), `${formatBytes(replay_bytes)} / ${formatBytes(replay_budget_bytes)}`],
        ]}
      />
    </Section>
  );
}

function Notices({ notices }: Pick<QueueStatus, "notices">): ReactNode {
  const { t, translate } = useTranslation();
  return (
    <Section title={t("ui.site.queue.notices")}>
      {notices.length === 0 && <Empty>{t("ui.site.queue.noNotices")}</Empty>}
      {notices.map(({ time, message }) => (
        <div key={time + message}>
          <small>
            <Time time={time} />
          </small>
          <Verbatim>{translate(message)}</Verbatim>
        </div>
      ))}
    </Section>
  );
}

export function QueuePage({ contest }: TabProps): ReactNode {
  return (
    <Shown live={useLive("getQueue", { slug: contest.slug })}>
      {(queue) => (
        <div className="site-columns">
          <div>
            <Work queue={queue} />
            {isOrganiser(contest) && <Notices notices={queue.notices} />}
          </div>
          <Machines queue={queue} />
        </div>
      )}
    </Shown>
  );
}
