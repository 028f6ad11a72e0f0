import { OpenAPIRegistry, OpenApiGeneratorV31, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { errorSchema } from "../api/client.ts";
import { type Access, type Endpoint, FILE, PARAM } from "../api/endpoint.ts";
import { ENDPOINTS } from "../api/endpoints.ts";

const CALLERS: Readonly<Record<Access, string>> = {
  anyone: "Anyone may call it.",
  user: "For anyone who is signed in.",
  viewer: "For the contest's members, or for anyone if the contest is public.",
  member: "For the contest's students and staff.",
  team: "For the team's members and the staff.",
  staff: "For the contest's assistants and the organiser.",
  organiser: "For the organiser.",
};

const contentOf = (schema: Endpoint["response"]) =>
  schema === FILE ? { "application/octet-stream": {} } : { "application/json": { schema } };

function routeOf(name: string, { method, path, summary, access, query, body, response }: Endpoint): RouteConfig {
  const params = z.object(Object.fromEntries([...path.matchAll(PARAM)].map(([, param]) => [param, z.string()])));
  const isOpen = access === "anyone" || access === "viewer";
  return {
    operationId: name,
    method: method.toLowerCase() as RouteConfig["method"],
    path: `/api${path.replace(PARAM, "{$1}")}`,
    summary,
    description: CALLERS[access],
    security: [{ bearer: [] }, ...(isOpen ? [{}] : [])],
    request: { params, query, body: body && { required: true, content: contentOf(body) as never } },
    responses: {
      200: { description: "Done", content: contentOf(response) as never },
      default: { description: "Refused", content: contentOf(errorSchema) as never },
    },
  };
}

export function openApiDocument(): object {
  const registry = new OpenAPIRegistry();
  registry.registerComponent("securitySchemes", "bearer", { type: "http", scheme: "bearer" });
  for (const [name, endpoint] of Object.entries(ENDPOINTS)) registry.registerPath(routeOf(name, endpoint));
  return new OpenApiGeneratorV31(registry.definitions).generateDocument({
    openapi: "3.1.0",
    info: { title: "Agon's contest site", version: manifest.version },
    // Relative to the document, so that it also holds under a path.
    servers: [{ url: ".." }],
  });
}
