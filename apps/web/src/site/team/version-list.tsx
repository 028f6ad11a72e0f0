import { type Contest, pathOf, type Team, type Version } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { ActionButton } from "../actions.tsx";
import { call } from "../client.ts";
import { isStaff } from "../contest/tab.ts";
import { formatBytes, Time } from "../format.tsx";
import { Shown, useLive } from "../live.tsx";
import { PAGE_SIZE, Pager } from "../pager.tsx";
import { Badge, Empty, Section } from "../parts.tsx";
import { SourceFiles } from "./source-files.tsx";
import { isPending } from "./use-team.ts";
import { CheckBadge, useVersion, VersionCheck } from "./version-check.tsx";

interface VersionProps {
  readonly contest: Contest;
  readonly team: Team;
  readonly version: Version;
}

function Details({ contest, team, version: { number, is_active } }: VersionProps): ReactNode {
  const { t } = useTranslation();
  const [showsSource, setShowsSource] = useState(false);
  const place = { slug: contest.slug, team: team.id, number };
  return (
    <Shown live={useVersion(place)}>
      {(version) => (
        <div className="row-details">
          <VersionCheck contest={contest} version={{ ...version, is_active }} />
          <div className="buttons">
            {version.status === "passed" && !is_active && team.can_upload && (
              <ActionButton className="primary" act={() => call("activateVersion", place)}>
                {t("ui.site.version.activate")}
              </ActionButton>
            )}
            {version.status === "failed" && (version.is_machine_fault || isStaff(contest)) && (
              <ActionButton act={() => call("checkAgain", place)}>{t("ui.site.version.checkAgain")}</ActionButton>
            )}
            {!version.is_built_in && (
              <>
                <button
                  type="button"
                  aria-pressed={showsSource}
                  disabled={isPending(version)}
                  onClick={() => setShowsSource(!showsSource)}
                >
                  {t("ui.site.version.source")}
                </button>
                <a className="button" href={pathOf("downloadVersion", place)} download>
                  {t("ui.site.version.download")}
                </a>
              </>
            )}
          </div>
          {showsSource && <SourceFiles place={place} />}
        </div>
      )}
    </Shown>
  );
}

/** The latest is open, until the reader says otherwise. */
function Row({ isLatest, ...props }: VersionProps & { isLatest: boolean }): ReactNode {
  const { t } = useTranslation();
  const [wantsOpen, setWantsOpen] = useState<boolean>();
  const isOpen = wantsOpen ?? isLatest;
  const { number, file_name, bytes, is_built_in, uploaded_by, received_at, status, is_active } = props.version;
  return (
    <li>
      <button type="button" className="version-head" aria-expanded={isOpen} onClick={() => setWantsOpen(!isOpen)}>
        <b>v{number}</b> <span className="name">{file_name}</span>{" "}
        {is_active ? <Badge tone="good">{t("ui.site.version.active")}</Badge> : <CheckBadge status={status} />}{" "}
        <small>
          {!is_built_in && `${formatBytes(bytes)} · `}
          {uploaded_by} · <Time time={received_at} />
        </small>
      </button>
      {isOpen && <Details {...props} />}
    </li>
  );
}

export function VersionList({ contest, team }: { contest: Contest; team: Team }): ReactNode {
  const { t } = useTranslation();
  const [before, setBefore] = useState<number>();
  const page = { slug: contest.slug, team: team.id, query: { before, limit: PAGE_SIZE } };
  const older = useLive("listVersions", before === undefined ? undefined : page);
  return (
    <Section title={t("ui.site.version.versions")}>
      <Shown<Pick<Team, "versions">> live={before === undefined ? { value: team } : older}>
        {({ versions }) => (
          <>
            {versions.length === 0 ? (
              <Empty>{t(before === undefined ? "ui.site.version.none" : "ui.site.list.nothingOlder")}</Empty>
            ) : (
              <ul className="site-rows">
                {versions.map((version) => (
                  <Row key={version.id} {...{ contest, team, version }} isLatest={version.id === team.versions[0].id} />
                ))}
              </ul>
            )}
            <Pager items={versions} before={before} onPage={setBefore} />
          </>
        )}
      </Shown>
    </Section>
  );
}
