import type { Catalog, Catalogs } from "@agon/core/input";
import type { Language } from "@agon/core/view";
import en from "./en.json" with { type: "json" };

const LOADERS: Readonly<Record<Language, () => Promise<{ default: Catalog }>>> = {
  en: async () => ({ default: en }),
  "zh-Hans": () => import("./zh-Hans.json"),
  "zh-Hant": () => import("./zh-Hant.json"),
};

/** The pages' own messages, and the server's, which need no catalog in English. */
export async function loadCatalogs(tag: Language): Promise<Record<string, Catalogs>> {
  const [own, server] = await Promise.all([LOADERS[tag](), tag === "en" ? undefined : import("@agon/site/locales")]);
  const pages = { en, "zh-Hans": {}, "zh-Hant": {}, [tag]: own.default };
  return { "web-site": pages, ...(server && { site: server.catalogs }) };
}
