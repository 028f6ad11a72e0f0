import { InputError } from "@agon/core";
import { z } from "zod";
import { english } from "../locales/english.ts";
import { type Endpoint, FILE, PARAM, type ParamsOf } from "./endpoint.ts";
import { ENDPOINTS, type EndpointName, type Endpoints } from "./endpoints.ts";

export const errorSchema = z.object({
  error: z.string().describe("The cause, in English"),
  code: z.string().describe("A fixed name for it"),
  retry_after: z.int().optional().describe("With status 429: the seconds to wait, as in the header Retry-After"),
});

export class ApiError extends InputError {
  override name = "ApiError";

  /** `status` is 0 if no answer came. */
  constructor(
    message: string,
    readonly status: number,
    readonly code: string,
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/** The values in the path stand beside `query` and `body`. */
export type Input<Name extends EndpointName> = Readonly<Record<ParamsOf<Endpoints[Name]["path"]>, string | number>> &
  (Endpoints[Name] extends { query: infer Query } ? { readonly query?: z.input<Query> } : unknown) &
  (Endpoints[Name] extends { body: infer Body }
    ? { readonly body: Body extends z.ZodType ? z.input<Body> : Blob }
    : unknown);

export type Output<Name extends EndpointName> = Endpoints[Name]["response"] extends z.ZodType
  ? z.output<Endpoints[Name]["response"]>
  : Blob;

type AnyInput = { readonly query?: object; readonly body?: unknown } & Readonly<Record<string, unknown>>;

/** Relative to the site's address, such as `api/contests/spring/sources.zip`. */
export function pathOf<Name extends EndpointName>(name: Name, input: Omit<Input<Name>, "body">): string {
  const { query = {}, ...params } = input as AnyInput;
  const path = ENDPOINTS[name].path.replace(PARAM, (_, key: string) => encodeURIComponent(String(params[key])));
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `api${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

/** Calls a site from a page, where a cookie says who is calling, or from a program, which gives a token. */
export class SiteClient {
  /** `url` ends in a slash. */
  constructor(
    readonly url: string,
    private readonly token?: string,
  ) {}

  async call<Name extends EndpointName>(name: Name, input: Input<Name>, signal?: AbortSignal): Promise<Output<Name>> {
    const endpoint: Endpoint = ENDPOINTS[name];
    const { body } = input as AnyInput;
    const isFile = endpoint.body === FILE;
    try {
      const response = await fetch(new URL(pathOf(name, input), this.url), {
        method: endpoint.method,
        headers: {
          ...(this.token && { Authorization: `Bearer ${this.token}` }),
          ...(endpoint.body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
        },
        body: isFile ? (body as Blob) : JSON.stringify(body),
        signal,
      });
      const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
      if (response.ok && endpoint.response === FILE) return (await response.blob()) as Output<Name>;
      if (response.ok && isJson) return (await response.json()) as Output<Name>;
      throw this.errorOf(response.status, isJson && (await response.json()));
    } catch (error) {
      if (error instanceof ApiError || signal?.aborted) throw error;
      const { message, cause } = error as Error & { cause?: Error };
      const values = { url: this.url, cause: cause?.message || message };
      throw new ApiError(english("client.unreachable", values), 0, "client.unreachable");
    }
  }

  /** An answer in another form comes from a proxy, or from a server that is not Agon's. */
  private errorOf(status: number, content: unknown): ApiError {
    const { data } = errorSchema.safeParse(content);
    if (data) return new ApiError(data.error, status, data.code, data.retry_after);
    const code = status >= 502 && status <= 504 ? "client.notRunning" : "client.otherAnswer";
    return new ApiError(english(code, { url: this.url, status }), status, code);
  }
}
