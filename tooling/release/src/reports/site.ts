interface Schema {
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
}

interface Content {
  readonly content: Readonly<Record<string, { readonly schema?: Schema }>>;
}

interface Operation {
  readonly description: string;
  readonly parameters?: readonly { name: string; in: string; required?: boolean; schema: Schema }[];
  readonly requestBody?: Content;
  readonly responses: { readonly 200: Content };
}

/** As TypeScript would write it. Descriptions are left out, so that better wording makes no diff. */
function typeOf({ type = "unknown", enum: values, anyOf, items, properties, required = [] }: Schema): string {
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (anyOf) return anyOf.map(typeOf).join(" | ");
  const fields = Object.entries(properties ?? {}).map(
    ([name, schema]) => `${name}${required.includes(name) ? "" : "?"}: ${typeOf(schema)}`,
  );
  const spelt: Record<string, string> = {
    ...(items && { array: `Array<${typeOf(items)}>` }),
    ...(properties && { object: `{ ${fields.join(", ")} }` }),
  };
  return [type]
    .flat()
    .map((name) => spelt[name] ?? name)
    .join(" | ");
}

function contentOf({ content }: Content): string {
  const [{ schema }] = Object.values(content);
  return schema ? `\`${typeOf(schema)}\`` : "a file";
}

function routeReport(route: string, { description, parameters = [], requestBody, responses }: Operation): string {
  const query = parameters.filter((parameter) => parameter.in === "query");
  const items = [
    description,
    ...query.map(({ name, required, schema }) => `Query: \`${name}${required ? "" : "?"}: ${typeOf(schema)}\``),
    ...(requestBody ? [`Takes ${contentOf(requestBody)}`] : []),
    `Gives ${contentOf(responses[200])}`,
  ];
  return `## ${route}\n\n${items.map((item) => `- ${item}\n`).join("")}`;
}

/** The routes of the contest site, from its OpenAPI document. */
export function siteReport({ paths }: { readonly paths: Record<string, Record<string, Operation>> }): string {
  return Object.entries(paths)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => routeReport(`${method.toUpperCase()} ${path}`, operation)),
    )
    .join("\n");
}
