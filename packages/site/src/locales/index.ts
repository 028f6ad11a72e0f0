import type { Catalogs } from "@agon/core/input";
import en from "./en.json" with { type: "json" };
import zhHans from "./zh-Hans.json" with { type: "json" };
import zhHant from "./zh-Hant.json" with { type: "json" };

export const catalogs: Catalogs = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };
