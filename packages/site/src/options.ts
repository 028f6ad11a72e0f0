import type { MachineOptions } from "@agon/arena";
import type { GameHost } from "@agon/core/host";

export interface Starter {
  /** The first is the bot's source, which also plays on its own. */
  readonly files: readonly (readonly [name: string, content: string])[];
}

export interface SiteOptions {
  readonly folder: string;
  readonly hosts: readonly GameHost[];
  /** A game's starters, by language. */
  starters(host: GameHost): ReadonlyMap<string, Starter>;
  /** The web app's files, by their paths. */
  readonly pages: ReadonlyMap<string, Uint8Array | string>;
  readonly machine: MachineOptions;
  /** The URL of a Redis server, through which workers check the bots and play. */
  readonly redis?: string;
  /** The address to listen on. */
  readonly host: string;
  readonly port: number;
  /** Where browsers find the site, if it is behind a proxy. It ends in a slash. */
  readonly url?: URL;
  /** For the organiser's account, as long as that has no password. */
  readonly adminPassword?: string;
  /** Lets the organiser choose a new password. */
  readonly resetAdmin?: boolean;
  /** Gives a site without contests one to look at. */
  readonly demo?: boolean;
  readonly replayBudgetBytes: number;
  /** Hears of trouble with the machines. */
  notify(message: string): void;
}
