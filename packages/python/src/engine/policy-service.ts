// Policies that are Python functions: that of a bot file, and a batch's opponents.
import type { Agent, StartMessage } from "@agon/core";
import type { Channel } from "@agon/core/engine";
import { type BatchPolicy, type MaskedPolicy, OpponentError, policyBot } from "@agon/core/training";
import { loadGame } from "./games.ts";
import { engineOptions, type SharedOptions } from "./options.ts";
import { partsOf, Reply, unpack } from "./wire.ts";

export interface PolicyRequest {
  readonly start: StartMessage;
  readonly options: SharedOptions;
}

/** The first call also sends the layout. */
function pythonPolicy(channel: Channel): MaskedPolicy {
  let hasSentLayout = false;
  return (observation, layout, mask) => {
    channel.send(Reply.Question, hasSentLayout ? undefined : layout, [...partsOf(observation), mask]);
    hasSentLayout = true;
    const numbers = new Int32Array(layout.choices.length);
    unpack(channel.receive().data, [numbers]);
    return numbers;
  };
}

/** The first call for each seat also sends its layout. Python answers with no actions if its function has failed. */
export function pythonOpponent(channel: Channel): BatchPolicy {
  const knownSeats = new Set<number>();
  return ({ seat, layout, count, matches, seeds, matchNumbers, observation, masks, actions }) => {
    const arrays = [matches, seeds, matchNumbers, ...partsOf(observation), masks];
    const inUse = arrays.map((array) => array.subarray(0, (array.length / matches.length) * count));
    channel.send(Reply.Question, { seat, count, layout: knownSeats.has(seat) ? undefined : layout }, inUse);
    knownSeats.add(seat);
    const { words } = channel.receive();
    if (words.length === 0) throw new OpponentError(`the opponent in seat ${seat} failed`);
    actions.set(words);
  };
}

/** Turns a bot's observations into tensors, and the policy's numbers into its actions. */
export async function openPolicy({ start, options }: PolicyRequest, channel: Channel): Promise<Agent> {
  const { host, training } = await loadGame(start.game);
  return policyBot(training, pythonPolicy(channel), engineOptions(host, options)).createAgent(start);
}
