import type { Bot } from "@agon/core";
import { CpuMeter } from "../process/cpu-meter.ts";
import type { BotTools } from "./tools.ts";

/** Makes the bot report the CPU time of the program that it starts on taking a seat, whichever game's code starts it. */
export function chargedCpuTime(bot: Bot, tools: BotTools): Bot {
  return {
    ...bot,
    connect(start, inbox, match) {
      let meter: CpuMeter | undefined;
      tools.onSpawn = (program) => {
        meter = new CpuMeter(program);
      };
      try {
        const connection = bot.connect(start, inbox, match);
        return {
          send: (message) => connection.send(message),
          offer: connection.offer?.bind(connection),
          usage: () => meter?.read(),
          end: (message) => connection.end(message),
          stop() {
            meter?.close();
            return connection.stop();
          },
        };
      } finally {
        tools.onSpawn = undefined;
      }
    },
  };
}
