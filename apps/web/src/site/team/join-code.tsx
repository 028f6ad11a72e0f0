import type { Contest } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { joinAddress } from "../links.ts";
import { Section } from "../parts.tsx";

/** A contest's or a team's code, and the address that has it filled in. */
export function JoinCode({ code, help }: { code: string; help: string }): ReactNode {
  return (
    <div className="join-code">
      <code className="secret">{code}</code>
      <p>{help}</p>
      <code>{joinAddress(code)}</code>
    </div>
  );
}

/** Only the staff have the code. */
export function ContestJoinCode({ contest: { can_join, join_code } }: { contest: Contest }): ReactNode {
  const { t } = useTranslation();
  if (!can_join || join_code === null) return null;
  return (
    <Section title={t("ui.site.join.code")}>
      <JoinCode code={join_code} help={t("ui.site.overview.joinCodeHelp")} />
    </Section>
  );
}
