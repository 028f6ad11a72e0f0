import { InputError } from "@agon/core";
import { validate } from "@agon/core/input";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { getMimeType } from "hono/utils/mime";
import { getPath } from "hono/utils/url";
import { type Endpoint, FILE } from "../api/endpoint.ts";
import { ENDPOINTS, type EndpointName } from "../api/endpoints.ts";
import { HANDLERS } from "../handlers/index.ts";
import { english } from "../locales/english.ts";
import { Refusal } from "../refusal.ts";
import { jsonOf } from "./body.ts";
import { isFromOurPage, setCookies } from "./browser.ts";
import type { Http } from "./context.ts";
import { admit } from "./guard.ts";
import type { RunningSite } from "./handler.ts";
import { openApiDocument } from "./openapi.ts";
import { readsInTurn } from "./reads-in-turn.ts";
import { jsonResponse } from "./shared-answers.ts";

const SELF = ["'self'"];
const NONE = ["'none'"];

const SECURITY = secureHeaders({
  // TLS is the proxy's matter.
  strictTransportSecurity: false,
  // Without a referrer, Firefox sends no origin either.
  referrerPolicy: "same-origin",
  contentSecurityPolicy: {
    defaultSrc: SELF,
    imgSrc: [...SELF, "data:", "blob:"],
    objectSrc: NONE,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
});

async function respond(site: RunningSite, name: EndpointName, http: Http): Promise<Response> {
  const endpoint: Endpoint = ENDPOINTS[name];
  const { req } = http;
  if (endpoint.method !== "GET" && !isFromOurPage((header) => req.header(header), site.options.url))
    throw new Refusal(403, "access.otherOrigin");
  const { caller, cookies } = await site.accounts.callerOf(req.raw.headers);
  setCookies(http, cookies);
  const params = req.param() as Record<string, string>;
  const admitted = await admit(site, endpoint.access, params, caller);
  const query = endpoint.query && validate(endpoint.query, req.query());
  const schema = endpoint.body === FILE ? undefined : endpoint.body;
  const body = schema && validate(schema, await jsonOf(http, caller?.isOrganiser));
  const handle = HANDLERS[name] as (scope: object) => unknown;
  const answer = await handle({ ...admitted, site, http, caller, params, query, body });
  return endpoint.response === FILE ? (answer as Response) : jsonResponse(http, answer as object);
}

const isDiskFull = (error: Error): boolean =>
  /^(ENOSPC|EDQUOT|SQLITE_FULL)$/.test(String((error as NodeJS.ErrnoException).code));

function answerError(site: RunningSite, error: Error, http: Http): Response {
  const refusal = isDiskFull(error) ? new Refusal(507, "disk.full") : error;
  if (refusal instanceof Refusal) {
    const { message, code, status, retryAfter } = refusal;
    if (retryAfter !== undefined) http.header("Retry-After", String(retryAfter));
    return http.json({ error: message, code, retry_after: retryAfter }, status);
  }
  if (error instanceof InputError) return http.json({ error: error.message, code: "request.invalid" }, 400);
  site.notices.addError(error);
  return http.json({ error: english("request.failed"), code: "request.failed" }, 500);
}

/** Some proxies take the site's own path off a request, and others leave it. */
export function withoutBase(path: string, url?: URL): string {
  return url && path.startsWith(url.pathname) ? path.slice(url.pathname.length - 1) : path;
}

export function createApp(site: RunningSite): Hono<{ Bindings: HttpBindings }> {
  const { url, pages } = site.options;
  const app = new Hono<{ Bindings: HttpBindings }>({ getPath: (request) => withoutBase(getPath(request), url) });
  let document: object | undefined;
  app.use(SECURITY).use("/api/*", readsInTurn(), (http, next) => {
    http.header("Cache-Control", "no-store");
    return next();
  });
  app.get("/api/openapi.json", (http) => {
    document ??= openApiDocument();
    return http.json(document);
  });
  for (const [name, { method, path }] of Object.entries(ENDPOINTS))
    app.on(method, `/api${path}`, (http) => respond(site, name as EndpointName, http));
  return app
    .get("*", (http) => {
      // The page's addresses are relative, so its own must end in a slash.
      if (url && `${http.req.path}/` === url.pathname) return http.redirect(url.pathname);
      const path = http.req.path.slice(1) || "index.html";
      const content = pages.get(path);
      if (content === undefined) return http.notFound();
      // An asset's name holds a hash of its content.
      const caching = path.startsWith("assets/") ? "max-age=31536000, immutable" : "no-cache";
      const type = getMimeType(path) ?? "text/plain; charset=utf-8";
      return http.body(content as string, 200, { "Content-Type": type, "Cache-Control": caching });
    })
    .notFound((http) => answerError(site, new Refusal(404, "request.unknownPath"), http))
    .onError((error, http) => answerError(site, error, http));
}
