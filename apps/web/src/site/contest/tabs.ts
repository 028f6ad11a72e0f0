import { Overview } from "./overview.tsx";
import type { Tab } from "./tab.ts";

/** In the order in which they are shown. A page may be `lazy`. */
export const TABS: readonly Tab[] = [{ path: "", label: "ui.site.tab.overview", Page: Overview }];
