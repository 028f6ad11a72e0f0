import type { Final } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { Badge, type Tone } from "../parts.tsx";

const TONES: Readonly<Record<NonNullable<Final["run"]>["status"], Tone>> = {
  queued: "busy",
  running: "busy",
  finished: "good",
  failed: "bad",
  cancelled: "plain",
};

/** A final's format, how far it has come, and how much of it has been revealed. */
export function FinalBadges({
  final: { format, run, rounds, revealed_rounds: revealed },
}: {
  final: Final;
}): ReactNode {
  const { t } = useTranslation();
  const share = revealed === 0 ? "none" : revealed === rounds ? "all" : "some";
  return (
    <span className="final-badges">
      <Badge>{t(`ui.site.final.format.${format}`)}</Badge>
      {run && <Badge tone={TONES[run.status]}>{t(`ui.site.final.status.${run.status}`)}</Badge>}
      {rounds !== null && (
        <Badge tone={({ none: "plain", some: "busy", all: "good" } as const)[share]}>
          {t(`ui.site.final.revealed.${share}`, { revealed, rounds })}
        </Badge>
      )}
    </span>
  );
}
