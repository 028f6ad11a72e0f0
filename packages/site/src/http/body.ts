import { parseJson } from "@agon/core/input";
import { Refusal } from "../refusal.ts";
import type { Http } from "./context.ts";

/** It leaves room for a contest's maps. */
const MAX_JSON_BYTES = { organiser: 8 * 2 ** 20, other: 2 ** 20 };

/** The request's content, which is refused as soon as it is known to be too large. */
export async function* bodyWithin({ env, req }: Http, maxBytes: number): AsyncGenerator<Buffer> {
  const tooLarge = (): Refusal => new Refusal(413, "limit.tooLarge", { megabytes: maxBytes / 2 ** 20 });
  if (Number(req.header("Content-Length")) > maxBytes) throw tooLarge();
  let size = 0;
  try {
    // The connection stays open for the answer.
    for await (const chunk of env.incoming.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge();
      yield chunk;
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(400, "request.brokenOff");
  }
}

export async function bytesOf(http: Http, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of bodyWithin(http, maxBytes)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function jsonOf(http: Http, isOrganiser = false): Promise<unknown> {
  return parseJson(new TextDecoder().decode(await bytesOf(http, MAX_JSON_BYTES[isOrganiser ? "organiser" : "other"])));
}
