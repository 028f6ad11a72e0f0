// The contest site's pages. They are fetched only where `agon serve` serves the app.
import { language } from "../i18n/language.ts";
import { loadCatalogs } from "./locales/index.ts";
import "../standings/standings.css";
import "./site.css";
import "./forms.css";
import "./parts.css";

export { ByHandPage } from "./by-hand/by-hand-page.tsx";
export { SiteLinks } from "./site-links.tsx";
export { SitePage } from "./site-page.tsx";

export const ready = language.extend(loadCatalogs);
