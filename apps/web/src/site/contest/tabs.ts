import { lazy } from "react";
import { Overview } from "./overview.tsx";
import type { Tab } from "./tab.ts";

const FinalsTab = lazy(async () => ({ default: (await import("../finals/finals-tab.tsx")).FinalsTab }));

/** In the order in which they are shown. A page may be `lazy`. */
export const TABS: readonly Tab[] = [
  { path: "", label: "ui.site.tab.overview", Page: Overview },
  { path: "finals", label: "ui.site.tab.finals", Page: FinalsTab },
];
