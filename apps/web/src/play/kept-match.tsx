import { InputError, type Replay, readReplay } from "@agon/core";
import { type ReactNode, useCallback } from "react";
import { english } from "../locales/english.ts";
import { Loading, Problem } from "../notice.tsx";
import { command } from "../saved/command-store.ts";
import { readMatch } from "../saved/recent-matches.ts";
import { useLoad } from "../use-load.ts";
import { type Connect, connectToCommand, connectToReplay, connectToWorker } from "./connection.ts";
import { MatchKeeper } from "./match-keeper.ts";
import type { MatchRequest } from "./match-request.ts";
import { MatchScreen } from "./match-screen.tsx";
import { requestOf } from "./requested-matches.ts";

interface OpenedMatch {
  readonly open: Connect;
  readonly keeper: MatchKeeper;
  readonly request?: MatchRequest;
}

/** Takes a match up where it was left, or at its start. */
async function openMatch(
  id: string,
  isUnderCommand: boolean,
  connect?: KeptMatchProps["connect"],
): Promise<OpenedMatch> {
  // A store that fails must not keep anybody from playing. The keeper says so at its first write.
  const kept = await readMatch(id).catch(() => undefined);
  const replay = kept && readReplay(kept.bytes);
  const request = kept?.summary.request ?? requestOf(id);
  const keeper = new MatchKeeper(id, request, kept?.summary);
  if (replay?.footer) return { open: connectToReplay(replay), keeper, request };
  if (connect) return { open: connect(id, replay), keeper };
  if (isUnderCommand && !command.hasEnded) return { open: connectToCommand, keeper };
  if (request) return { open: connectToWorker(request, replay), keeper, request };
  if (replay) return { open: connectToReplay(replay), keeper };
  throw new InputError(english(isUnderCommand ? "match.commandEnded" : "saved.noSuchMatch"));
}

interface KeptMatchProps {
  readonly id: string;
  /** Whether `agon play` runs it. */
  readonly isUnderCommand?: boolean;
  /** For a match that a site runs. It is given as much of the match as has been kept. */
  connect?(id: string, kept?: Replay): Connect;
  /** The buttons for what to do next, given what was asked for. */
  buttons?(request?: MatchRequest): ReactNode;
}

/** The match of an id: one that has just been asked for, is under way, or is over. */
export function KeptMatch({ id, isUnderCommand = false, connect, buttons }: KeptMatchProps): ReactNode {
  const { value, error } = useLoad(
    useCallback(() => openMatch(id, isUnderCommand, connect), [id, isUnderCommand, connect]),
  );
  if (error !== undefined) {
    return (
      <div className="invitation">
        <Problem message={error} />
        {buttons?.()}
      </div>
    );
  }
  if (!value) return <Loading />;
  return (
    <MatchScreen id={id} open={value.open} keeper={value.keeper} showsLessons={isUnderCommand || connect !== undefined}>
      {buttons?.(value.request)}
    </MatchScreen>
  );
}
