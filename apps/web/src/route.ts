// The address is all in the fragment, so that a static host needs no rules.
import { useSyncExternalStore } from "react";

export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

/** `agon view` and an exported site name the page to begin on. */
const START = document.querySelector<HTMLMetaElement>('meta[name="agon-start"]')?.content ?? "#/";

let address = location.hash || START;
/** What the address bar held when this page last looked or wrote. */
let shown = location.hash;
addEventListener("hashchange", () => {
  shown = location.hash;
  address = shown || START;
});

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

function parse(hash: string): Route {
  const [path, query] = hash.replace(/^#\/?/, "").split(/\?(.*)/);
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query) };
}

export function useRoute(): Route {
  return parse(useSyncExternalStore(subscribe, () => address));
}

export function linkTo(path: string, query: Readonly<Record<string, string>> = {}): string {
  const text = new URLSearchParams(query).toString();
  return `#/${path}${text && `?${text}`}`;
}

/** Writes into the address bar without going anywhere, so that the address links to what is on the screen. */
export function noteInAddress(values: Readonly<Record<string, string>>): void {
  // A link has been followed and its event is still to come, which would then find this address in its place.
  if (location.hash !== shown) return;
  const { path, query } = parse(address);
  history.replaceState(null, "", linkTo(path.join("/"), { ...Object.fromEntries(query), ...values }));
  shown = location.hash;
}
