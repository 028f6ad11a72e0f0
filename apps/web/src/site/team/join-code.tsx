import type { ReactNode } from "react";
import { joinAddress } from "../links.ts";

/** A contest's or a team's code, and the address that has it filled in. */
export function JoinCode({ code, help }: { code: string; help: string }): ReactNode {
  return (
    <div className="join-code">
      <code className="secret">{code}</code>
      <p>{help}</p>
      <code>{joinAddress(code)}</code>
    </div>
  );
}
