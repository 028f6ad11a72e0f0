// The server's lists are newest first, and a page is named by the id that it comes after.
import type { ReactNode } from "react";
import { useTranslation } from "../i18n/language.ts";

export const PAGE_SIZE = 20;

interface PagerProps {
  readonly items: readonly { readonly id: number }[];
  readonly before?: number;
  onPage(before: number | undefined): void;
}

export function Pager({ items, before, onPage }: PagerProps): ReactNode {
  const { t } = useTranslation();
  const hasOlder = items.length === PAGE_SIZE;
  if (!hasOlder && before === undefined) return null;
  return (
    <div className="row">
      <button type="button" disabled={before === undefined} onClick={() => onPage(undefined)}>
        {t("ui.site.list.newest")}
      </button>
      <button type="button" disabled={!hasOlder} onClick={() => onPage(items.at(-1)?.id)}>
        {t("ui.site.list.older")}
      </button>
    </div>
  );
}
