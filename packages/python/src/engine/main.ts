// The process that the Python package starts. It serves states, one batch of matches or one policy bot, until its pipe
// closes.
import * as fs from "node:fs";
import type { Agent } from "@agon/core";
import { type Engine, EngineReply, type Message, serveEngine } from "@agon/core/engine";
import { OpponentError, type Snapshot } from "@agon/core/training";
import { type BatchRequest, BatchService } from "./batch-service.ts";
import { type DemonstrationRequest, sendDemonstrations } from "./demonstration-service.ts";
import { openPolicy, type PolicyRequest } from "./policy-service.ts";
import { answerWithState, type StateCommand } from "./state-commands.ts";
import { Reply, Request } from "./wire.ts";

type Command =
  | ({ readonly name: "open_batch" } & BatchRequest)
  | { readonly name: "share_file"; readonly path: string }
  | { readonly name: "action_masks"; readonly learner: number }
  | { readonly name: "ask"; readonly bot: string; readonly learner: number }
  | { readonly name: "snapshot" }
  | { readonly name: "restore"; readonly snapshots: readonly Snapshot[] }
  | { readonly name: "render"; readonly match: number }
  | { readonly name: "render_frame"; readonly match: number }
  | { readonly name: "save_replay"; readonly match: number; readonly path: string }
  | ({ readonly name: "open_policy" } & PolicyRequest)
  | { readonly name: "act"; readonly observation: unknown }
  | ({ readonly name: "demonstrations" } & DemonstrationRequest)
  | StateCommand;

const ORPHAN_CHECK_MS = 500;
const UNTIMED = { number: 0, timeLeftMs: Infinity, debug(): void {} };

let batch: BatchService | undefined;
let agent: Agent | undefined;

async function runCommand(command: Command, { channel, service }: Engine): Promise<void> {
  switch (command.name) {
    case "open_batch":
      batch = await BatchService.open(command, channel);
      return;
    case "share_file":
      return channel.send(EngineReply.Done, batch?.shareFile(command.path));
    case "action_masks":
      return batch?.sendMasks(command.learner);
    case "ask":
      return batch?.sendAdvice(command.bot, command.learner);
    case "snapshot":
      return channel.send(EngineReply.Done, batch?.snapshot());
    case "restore":
      return channel.send(EngineReply.Done, await batch?.restore(command.snapshots));
    case "render":
      return channel.send(EngineReply.Done, batch?.render(command.match));
    case "render_frame":
      return batch?.sendFrame(command.match);
    case "save_replay":
      return channel.send(EngineReply.Done, batch?.saveReplay(command.match, command.path));
    case "open_policy":
      agent = await openPolicy(command, channel);
      return channel.send(EngineReply.Done);
    case "act":
      return channel.send(EngineReply.Done, await agent?.act(command.observation, UNTIMED));
    case "demonstrations":
      return sendDemonstrations(command, channel);
    default:
      return answerWithState(command, service);
  }
}

function carryOut({ kind, json, data, words }: Message, engine: Engine): Promise<void> | undefined {
  if (kind === Request.Step) return batch?.step(words);
  return kind === Request.Reset ? batch?.reset(data) : runCommand(json as Command, engine);
}

function reportOpponent(error: unknown, { channel }: Engine): void {
  if (!(error instanceof OpponentError)) throw error;
  channel.send(Reply.OpponentFailed, error.message);
}

function answer(request: Message, engine: Engine): void | Promise<void> {
  try {
    return carryOut(request, engine)?.catch((error) => reportOpponent(error, engine));
  } catch (error) {
    reportOpponent(error, engine);
  }
}

// While it waits for an opponent it reads no pipe, so it must poll to notice that Python has exited.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && process.exit(), ORPHAN_CHECK_MS).unref();

await serveEngine(fs, { answer });
await batch?.close();
process.exit();
