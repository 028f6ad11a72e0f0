import type { Contest } from "@agon/site/api";
import type { ComponentType } from "react";
import type { Code } from "../../i18n/messages.ts";

export interface TabProps {
  readonly contest: Contest;
  /** The parts of the address after the tab's own. */
  readonly rest: readonly string[];
  readonly query: URLSearchParams;
}

export interface Tab {
  /** In `#/contests/SLUG/PATH`. */
  readonly path: string;
  /** A tab without one is reached only by links. */
  readonly label?: Code;
  readonly Page: ComponentType<TabProps>;
  /** Without it, the tab is for all who can see the contest. */
  isFor?(contest: Contest): boolean;
}

export const isOrganiser = ({ my_role }: Contest): boolean => my_role === "organiser";
export const isStaff = ({ my_role }: Contest): boolean => my_role === "organiser" || my_role === "assistant";
export const hasTeam = ({ my_team }: Contest): boolean => my_team !== null;
