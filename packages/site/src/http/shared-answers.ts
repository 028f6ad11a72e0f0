// An answer that many callers get, such as the standings, is turned into bytes only once.
import type { Http } from "./context.ts";

const bodies = new WeakMap<object, Uint8Array<ArrayBuffer>>();

/** For an answer that is kept, and never changed. */
export function shared<Answer extends object>(answer: Answer): Answer {
  if (!bodies.has(answer)) bodies.set(answer, new TextEncoder().encode(JSON.stringify(answer)));
  return answer;
}

export function jsonResponse(http: Http, answer: object): Response {
  const body = bodies.get(answer);
  return body ? http.body(body, 200, { "Content-Type": "application/json" }) : http.json(answer);
}
