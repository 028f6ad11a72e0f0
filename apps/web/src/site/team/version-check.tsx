import type { Contest, Version, VersionDetails } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { useTerms } from "../game.ts";
import { FAST_POLL_MS, type Live, useLive } from "../live.tsx";
import { Badge, type Tone, Verbatim } from "../parts.tsx";
import { isPending, type TeamPlace } from "./use-team.ts";

export interface VersionPlace extends TeamPlace {
  readonly number: number;
}

const TONES: Readonly<Record<Version["status"], Tone>> = {
  queued: "busy",
  checking: "busy",
  passed: "plain",
  failed: "bad",
};

export function CheckBadge({ status }: Pick<Version, "status">): ReactNode {
  return <Badge tone={TONES[status]}>{useTranslation().t(`ui.site.check.${status}`)}</Badge>;
}

export const useVersion = (place: VersionPlace | undefined): Live<VersionDetails> =>
  useLive("getVersion", place, (version) => isPending(version) && FAST_POLL_MS);

/** What the check of a version has found, or how far it has come. */
export function VersionCheck({ contest, version }: { contest: Contest; version: VersionDetails }): ReactNode {
  const { t, translate } = useTranslation();
  const wordFor = useTerms(contest.game);
  const { number, status, is_active, checks_ahead, problems, warnings, chosen, roles, build_log } = version;
  return (
    <div className="version-check">
      <output className={`is-${status}`}>
        {t(is_active ? "ui.site.check.activeHelp" : `ui.site.check.${status}Help`, {
          number,
          ahead: checks_ahead ?? 0,
        })}
      </output>
      {problems.map((problem, index) => (
        <Verbatim key={index}>{translate(problem)}</Verbatim>
      ))}
      {warnings.map((warning, index) => (
        <p key={index} className="warning">
          {translate(warning)}
        </p>
      ))}
      {roles.length > 0 && <p>{t("ui.site.check.roles", { roles: roles.map(wordFor).join(" · ") })}</p>}
      {chosen && <p className="muted">{t("ui.site.check.chosen", { chosen: translate(chosen) })}</p>}
      {build_log && (
        <details>
          <summary>{t("ui.site.check.buildLog")}</summary>
          <Verbatim>{build_log}</Verbatim>
        </details>
      )}
    </div>
  );
}
