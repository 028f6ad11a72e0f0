import type { ReactNode } from "react";
import { Arena } from "./arena.tsx";
import { commandFeed } from "./feed.ts";

/** The match of `agon play <game> human …`. */
export function LivePage(): ReactNode {
  return <Arena open={commandFeed} />;
}
