import { type ReactNode, useState } from "react";
import { useSay } from "../i18n/language.ts";
import { Arena } from "./arena.tsx";
import { workerFeed } from "./feed.ts";
import type { MatchRequest } from "./match-request.ts";

/** A match in this browser, which can be started over or left. */
export function LocalMatch({ request, onLeave }: { request: MatchRequest; onLeave(): void }): ReactNode {
  const say = useSay();
  const [open, setOpen] = useState(() => workerFeed(request));
  return (
    <Arena open={open}>
      <button type="button" onClick={() => setOpen(() => workerFeed(request))}>
        {say(["New match", "再来一局", "再來一局"])}
      </button>
      <button type="button" onClick={onLeave}>
        {say(["Back", "返回", "返回"])}
      </button>
    </Arena>
  );
}
