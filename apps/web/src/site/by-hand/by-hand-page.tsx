import { QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { KeptMatch } from "../../play/kept-match.tsx";
import { ActionButton } from "../actions.tsx";
import { answers } from "../client.ts";
import { connectToSite } from "./connection.ts";
import { type Choice, startByHand } from "./start.ts";

/** `#/live?match=ID` on a site, whose server runs the bot. */
export function ByHandPage({ query }: { query: URLSearchParams }): ReactNode {
  const { t } = useTranslation();
  const id = query.get("match") ?? "";
  const again = (): Promise<void> => startByHand(Object.fromEntries(query) as Choice);
  return (
    <QueryClientProvider client={answers}>
      <KeptMatch
        key={id}
        id={id}
        connect={connectToSite}
        buttons={() => query.has("slug") && <ActionButton act={again}>{t("ui.play.newMatch")}</ActionButton>}
      />
    </QueryClientProvider>
  );
}
