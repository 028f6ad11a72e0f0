import { lazy } from "react";
import { LadderPage } from "../ladder/ladder-page.tsx";
import { MatchesPage } from "../matches/match-list.tsx";
import { SettingsPage } from "../settings/settings-page.tsx";
import { LogPage } from "../staff/log-page.tsx";
import { PeoplePage } from "../staff/people-page.tsx";
import { QueuePage } from "../staff/queue-page.tsx";
import { ReferencesPage } from "../staff/references-page.tsx";
import { TeamPage } from "../team/team-page.tsx";
import { Overview } from "./overview.tsx";
import { hasTeam, isOrganiser, isStaff, type Tab } from "./tab.ts";

const RulesPage = lazy(async () => ({ default: (await import("./rules-page.tsx")).RulesPage }));
const FinalsTab = lazy(async () => ({ default: (await import("../finals/finals-tab.tsx")).FinalsTab }));
const CodePage = lazy(async () => ({ default: (await import("../code/code-page.tsx")).CodePage }));

/** In the order in which they are shown. */
export const TABS: readonly Tab[] = [
  { path: "", label: "ui.site.tab.overview", Page: Overview },
  { path: "rules", label: "ui.site.tab.rules", Page: RulesPage },
  { path: "team", label: "ui.site.tab.team", Page: TeamPage, isFor: hasTeam },
  { path: "editor", label: "ui.site.tab.editor", Page: CodePage, isFor: hasTeam },
  { path: "ladder", label: "ui.site.tab.ladder", Page: LadderPage },
  { path: "matches", label: "ui.site.tab.matches", Page: MatchesPage },
  { path: "finals", label: "ui.site.tab.finals", Page: FinalsTab },
  { path: "teams", Page: TeamPage },
  { path: "people", label: "ui.site.tab.people", Page: PeoplePage, isFor: isStaff },
  { path: "references", label: "ui.site.tab.references", Page: ReferencesPage, isFor: isStaff },
  { path: "queue", label: "ui.site.tab.queue", Page: QueuePage, isFor: isStaff },
  { path: "log", label: "ui.site.tab.log", Page: LogPage, isFor: isStaff },
  { path: "settings", label: "ui.site.tab.settings", Page: SettingsPage, isFor: isOrganiser },
];
