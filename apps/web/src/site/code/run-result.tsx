import type { Contest, Match } from "@agon/site/api";
import { type ReactNode, useCallback, useMemo } from "react";
import { Board } from "../../board/board.tsx";
import { Scoreboard } from "../../board/scoreboard.tsx";
import { SeatLog } from "../../debug/seat-log.tsx";
import { useTranslation } from "../../i18n/language.ts";
import { term } from "../../i18n/terms.ts";
import { Problem } from "../../notice.tsx";
import { openAddress } from "../../recording/open.ts";
import { canvasSizeOf, type Recording } from "../../recording/recording.ts";
import { scenesOf } from "../../recording/scenes.ts";
import { useScan } from "../../recording/use-scan.ts";
import { linkTo } from "../../route.ts";
import { useStore } from "../../store.ts";
import { useLoad } from "../../use-load.ts";
import { Playback } from "../../watch/playback.ts";
import { PlaybackControls } from "../../watch/playback-controls.tsx";
import { Timeline } from "../../watch/timeline.tsx";
import { replayPath } from "../links.ts";
import { FAST_POLL_MS, Shown, useLive } from "../live.tsx";
import { isUnfinished, MatchState } from "../matches/match-row.tsx";
import { Empty, Verbatim } from "../parts.tsx";
import "../../debug/debug.css";

interface RunProps {
  readonly contest: Contest;
  readonly match: Match;
}

function Player({ contest, match, recording }: RunProps & { recording: Recording }): ReactNode {
  const { t, translate } = useTranslation();
  const { view, game } = recording.loadedGame;
  const seat = match.seats.findIndex(({ team }) => team !== null);
  const fault = recording.faultsBy(recording.length).find((one) => one.seat === seat);
  const playback = useMemo(() => {
    const playback = new Playback(recording.length, game.frameRate, true);
    if (fault) playback.seek(fault.frame);
    return playback;
  }, [recording, game, fault?.frame]);
  useStore(playback);
  const scan = useScan(recording);
  const sceneAt = useMemo(() => scenesOf(recording, seat), [recording, seat]);
  const { frame } = playback;
  const linkToFrame = (frame: number): string =>
    linkTo("watch", { src: replayPath(contest, match.id), frame: String(frame), seat: String(seat), debug: "1" });
  return (
    <>
      <div className="row">
        <MatchState match={match} team={contest.my_team} />
        <a href={linkToFrame(frame)}>{t("ui.site.code.openInViewer")}</a>
      </div>
      {fault && (
        <div className="problem" role="alert">
          <strong>{t("ui.watch.forfeitAt", { frame: fault.frame, cause: term(fault.status) })}</strong>
          <Verbatim>{translate(fault.message)}</Verbatim>
        </div>
      )}
      <div className="run-stage">
        <Board view={view} size={canvasSizeOf(recording)} sceneAt={(time) => sceneAt(playback.advanceTo(time))} />
        <Scoreboard {...{ recording, frame }} />
      </div>
      <Timeline {...{ recording, scan, playback }} />
      <PlaybackControls playback={playback} marks={scan.isDone ? scan.marks : []} />
      <SeatLog {...{ recording, seat, frame, linkToFrame }} onFrame={(frame) => playback.seek(frame)} />
    </>
  );
}

function Replay(props: RunProps): ReactNode {
  const path = replayPath(props.contest, props.match.id);
  const opened = useLoad(useCallback(() => openAddress(path, null, []), [path]));
  return <Shown live={opened}>{(value) => "recording" in value && <Player {...props} {...value} />}</Shown>;
}

/** The match that the editor's code has played, with the seat's log. */
export function RunResult({ contest, id }: { contest: Contest; id?: number }): ReactNode {
  const { t } = useTranslation();
  const input = id === undefined ? undefined : { slug: contest.slug, match: id };
  const { value: match, error, isRefused } = useLive("getMatch", input, (match) => isUnfinished(match) && FAST_POLL_MS);
  if (match?.reason) return <Problem message={match.reason} />;
  if (match?.replay === "available") return <Replay key={match.id} {...{ contest, match }} />;
  if (!match && error !== undefined && !isRefused) return <Problem message={error} />;
  // The site keeps only a team's latest runs.
  const isGone = match ? !isUnfinished(match) : id === undefined || isRefused;
  return (
    <Empty>
      <output>
        {t(isGone ? "ui.site.code.noRun" : `ui.site.code.${match?.status === "playing" ? "playing" : "queued"}`)}
      </output>
    </Empty>
  );
}
