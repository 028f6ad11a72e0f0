import { InputError, type LocalBot } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import { PageLink, type PageMessage } from "@agon/core/view";
import { english } from "../locales/english.ts";

/** A socket, or whatever leads to one. */
export interface LivePage {
  send(text: string): void;
}

/** The pages from which people play, or follow, a match that runs in this process. */
export class LivePages<Page extends LivePage = LivePage> {
  readonly link: PageLink;
  readonly pages = new Set<Page>();

  constructor({ game, view, bots }: GameHost, people: readonly number[], signal?: AbortSignal) {
    if (view.maxPeople === undefined) throw new InputError(english("page.noView", { game: game.id }));
    if (people.length > view.maxPeople)
      throw new InputError(english("page.tooManyPeople", { game: game.id, maxPeople: view.maxPeople }));
    const assistant = view.assistant === undefined ? undefined : (bots[view.assistant] as LocalBot);
    this.link = new PageLink(game, people, (message) => this.post(message), { assistant, signal });
  }

  /** It is first told all that it has missed. */
  add(page: Page): void {
    this.pages.add(page);
    for (const message of this.link.catchUp()) page.send(JSON.stringify(message));
  }

  post(message: PageMessage | { readonly type: "closing" }): void {
    for (const page of this.pages) page.send(JSON.stringify(message));
  }

  /** Gives whether it was JSON, as all that our page sends is. */
  receive(text: string): boolean {
    try {
      this.link.receive(JSON.parse(text));
      return true;
    } catch {
      return false;
    }
  }
}
