import type { ReactNode } from "react";
import type { TabProps } from "./tab.ts";

export function Overview({ contest }: TabProps): ReactNode {
  return <p>{contest.description}</p>;
}
