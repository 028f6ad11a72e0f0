// The address is all in the fragment, so that a static host needs no rules.
import { Store, useStore } from "./store.ts";
import { mayDiscardWork } from "./unsaved-work.ts";

/** A new object for each navigation, and only then: `noteInAddress` leaves it as it is. */
export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** The place in the tab's history. */
  readonly entry: number;
  /** Whether Back, Forward or a reload led here, and not a link. */
  readonly isReturn: boolean;
}

/** `agon view` and an exported site name the page to begin on. */
export const START = document.querySelector<HTMLMetaElement>('meta[name="agon-start"]')?.content ?? "#/";

/** Only `agon serve` has the contests' server behind the page. */
export const IS_SITE = Boolean(document.querySelector<HTMLMetaElement>('meta[name="agon-site"]')?.content);

function parse(hash: string): Pick<Route, "path" | "query"> {
  const [path, query] = (hash || START).replace(/^#\/?/, "").split(/\?(.*)/);
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query) };
}

/** Undefined in an entry that a link has just made. */
const entryNumber = (): number | undefined => history.state?.entry;

class Router extends Store {
  route!: Route;
  /** What the address bar held when this page last looked or wrote. */
  private address = location.hash;
  /** A navigation was refused, and the browser is on its way back. */
  private isUndoing = false;

  constructor() {
    super();
    this.arrive(entryNumber() ?? history.length, entryNumber() !== undefined);
    // Unlike `hashchange`, this also tells of a link to the address that is already shown.
    addEventListener("popstate", () => this.follow());
  }

  note(values: Readonly<Record<string, string>>): void {
    // A link has been followed and its event is still to come, which would then find this address in its place.
    if (location.hash !== this.address) return;
    const { path, query } = parse(this.address);
    history.replaceState(history.state, "", linkTo(path.join("/"), { ...Object.fromEntries(query), ...values }));
    this.address = location.hash;
  }

  private follow(): void {
    const { entry: here } = this.route;
    const known = entryNumber();
    const entry = known ?? (location.hash === this.address ? here : here + 1);
    const wasUndoing = this.isUndoing;
    this.isUndoing = false;
    if (wasUndoing && entry === here) return;
    if (entry === here || mayDiscardWork()) {
      this.arrive(entry, known !== undefined && entry !== here);
      return;
    }
    this.isUndoing = true;
    history.replaceState({ entry }, "");
    history.go(here - entry);
  }

  private arrive(entry: number, isReturn: boolean): void {
    history.replaceState({ entry }, "");
    this.address = location.hash;
    this.route = { ...parse(this.address), entry, isReturn };
    this.changed();
  }
}

const router = new Router();

export function useRoute(): Route {
  useStore(router);
  return router.route;
}

export function linkTo(path: string, query: Readonly<Record<string, string>> = {}): string {
  const text = new URLSearchParams(query).toString();
  return `#/${path}${text && `?${text}`}`;
}

/** Writes into the address bar without going anywhere, so that the address links to what is on the screen. */
export function noteInAddress(values: Readonly<Record<string, string>>): void {
  router.note(values);
}
