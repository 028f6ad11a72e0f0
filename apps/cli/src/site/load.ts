// The site's package is loaded only by the commands that use it.
import { loadSiteMessages } from "../output/language.ts";

export async function loadServer(): Promise<typeof import("@agon/site")> {
  await loadSiteMessages();
  return import("@agon/site");
}

export async function loadClient(): Promise<typeof import("@agon/site/api") & typeof import("./login.ts")> {
  await loadSiteMessages();
  return { ...(await import("@agon/site/api")), ...(await import("./login.ts")) };
}
