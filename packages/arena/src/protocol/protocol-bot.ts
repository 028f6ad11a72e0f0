import { type Bot, type Fault, type HostTools, LIMITS, type ProcessSpec, type StartMessage } from "@agon/core";
import { LineSplitter } from "./lines.ts";
import { parseBotLine } from "./message.ts";

/** A program that speaks JSON Lines on stdin and stdout. Each match gets a new process. */
export function protocolBot(
  name: string,
  tools: Pick<HostTools, "spawn">,
  specFor: (start: StartMessage) => ProcessSpec,
  graceMs: number = LIMITS.graceMs,
): Bot {
  return {
    name,
    connect(start, inbox) {
      const receive = (line: string): void => {
        const message = parseBotLine(line);
        if (message === "ready") inbox.ready();
        // Once the other pipe has been read too, so that what the bot printed before it answered is this turn's log.
        else if (message) setImmediate(inbox.answer, message);
        else if (line !== "") inbox.log(`${line}\n`);
      };
      let ending: Fault | undefined;
      const lines = new LineSplitter(receive, inbox.log);
      const program = tools.spawn(specFor(start), {
        stdout: (bytes) => lines.push(bytes),
        stderr: inbox.log,
        exit(fault) {
          lines.flush();
          ending = fault;
          setImmediate(inbox.fault, fault);
        },
      });
      const send = (message: object): void => program.write(`${JSON.stringify(message)}\n`);
      send(start);
      return {
        send,
        async end(message) {
          send(message);
          await program.finish(graceMs);
          return program.exitStatus === 0 ? undefined : ending;
        },
        stop: () => program.kill(),
      };
    },
  };
}
