import { type ReactNode, useEffect, useState } from "react";
import { linkTo } from "../route.ts";
import { ReplaySource } from "../watch/replay-source.tsx";
import { FinalsShow } from "./finals-show.tsx";
import { enterFullScreen, leaveFullScreen } from "./full-screen.ts";
import { MatchShow } from "./match-show.tsx";
import { PresentationContext } from "./screen.tsx";
import "./present.css";

/** `#/present?finals=1`, or a match by the same query as `#/watch`. `hurry=1` begins with hurrying switched on. */
export function PresentPage({ query }: { query: URLSearchParams }): ReactNode {
  const [isHurrying, setHurrying] = useState(query.get("hurry") === "1");
  const isFinals = query.has("finals");
  const leave = (): void => {
    location.hash = isFinals
      ? linkTo(query.get("back") ?? "standings")
      : linkTo("watch", { ...Object.fromEntries(query), frame: "0" });
  };
  useEffect(() => {
    // The click that led here allows it. A link from elsewhere must wait for the first key.
    if (navigator.userActivation?.isActive) enterFullScreen();
    return leaveFullScreen;
  }, []);
  return (
    <PresentationContext value={{ isHurrying, setHurrying, leave }}>
      {isFinals ? (
        <FinalsShow query={query} />
      ) : (
        <ReplaySource query={query}>{(recording) => <MatchShow recording={recording} />}</ReplaySource>
      )}
    </PresentationContext>
  );
}
