import { openReplay } from "@agon/arena";
import { InputError, type Replay, verifyReplay } from "@agon/core";
import { type Channel, EngineReply } from "@agon/core/engine";
import type { GameHost } from "@agon/core/host";
import { withErrorContext } from "@agon/core/input";
import { demonstrationOf } from "@agon/core/training";
import { loadGame, loadHosts } from "./games.ts";
import { engineOptions, type SharedOptions } from "./options.ts";
import { partsOf } from "./wire.ts";

export interface DemonstrationRequest {
  readonly game: string;
  readonly path: string;
  /** Only this seat, and only the seats of the bot with this name. */
  readonly seat: number | null;
  readonly bot: string | null;
  readonly options: SharedOptions;
}

export async function openVerifiedReplay(path: string): Promise<{ host: GameHost; replay: Replay }> {
  const { host, replay } = openReplay(path, await loadHosts());
  const verdict = verifyReplay(host.game, replay);
  if (verdict.status === "mismatch") throw new InputError(`${path}: ${verdict.message}`);
  return { host, replay };
}

/** Sends the arrays of the chosen seats of one replay, a seat after another. */
export async function sendDemonstrations(request: DemonstrationRequest, channel: Channel): Promise<void> {
  const { path, game, seat, bot } = request;
  const { training } = await loadGame(game);
  const { host, replay } = await openVerifiedReplay(path);
  if (host.game.id !== game) throw new InputError(`${path}: it is a replay of ${host.game.id}, not of ${game}`);
  const options = engineOptions(host, request.options);
  const bots = replay.header.seats.map((each) => each.bot);
  const seats = (seat === null ? [...bots.keys()] : [seat]).filter((each) => bot === null || bots[each] === bot);
  const shown = seats.map((each) => withErrorContext(path, () => demonstrationOf(training, replay, each, options)));
  channel.send(
    EngineReply.Done,
    { bots, seats: shown.map(({ layout, count, result }) => ({ layout, count, result })) },
    shown.flatMap(({ observation, masks, actions, rewards }) => [...partsOf(observation), masks, actions, rewards]),
  );
}
