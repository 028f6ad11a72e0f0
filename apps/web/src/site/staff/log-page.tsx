import type { LogEntry } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import type { TabProps } from "../contest/tab.ts";
import { Time } from "../format.tsx";
import { POLL_MS, Shown, useLive } from "../live.tsx";
import { PAGE_SIZE, Pager } from "../pager.tsx";
import { Empty, Section } from "../parts.tsx";

/** An object's values stand one by one, as in `setup.seats`. */
function flatten(details: object, prefix = ""): [string, unknown][] {
  return Object.entries(details).flatMap(([key, value]): [string, unknown][] =>
    value?.constructor === Object && Object.keys(value).length > 0
      ? flatten(value, `${prefix}${key}.`)
      : [[prefix + key, value]],
  );
}

function Entry({ entry: { time, by, action, details } }: { entry: LogEntry }): ReactNode {
  const { t } = useTranslation();
  return (
    <li className="log-entry">
      <small>
        <Time time={time} />
      </small>
      <span title={by.id}>{by.name}</span>
      <div>
        {t(`ui.site.log.${action}`)}
        <small className="details">
          {flatten(details).map(([key, value]) => (
            <code key={key}>
              {key}: {JSON.stringify(value)}
            </code>
          ))}
        </small>
      </div>
    </li>
  );
}

export function LogPage({ contest: { slug } }: TabProps): ReactNode {
  const { t } = useTranslation();
  const [before, setBefore] = useState<number>();
  const live = useLive("getLog", { slug, query: { before, limit: PAGE_SIZE } }, POLL_MS, { keepsPrevious: true });
  return (
    <Section title={t("ui.site.log.title")}>
      <Shown live={live}>
        {({ entries }) => (
          <>
            {entries.length === 0 && <Empty>{t(before ? "ui.site.list.nothingOlder" : "ui.site.log.none")}</Empty>}
            <ul className="site-rows">
              {entries.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
            </ul>
            <Pager items={entries} before={before} onPage={setBefore} />
          </>
        )}
      </Shown>
    </Section>
  );
}
