import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./paths.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export interface TestRedis {
  readonly url: string;
  /** Outright. It saves nothing, so all that it held is lost. */
  kill(): Promise<void>;
  /** Again, on the same port. */
  start(): Promise<void>;
}

/** A Redis server on loopback that lasts for one test. */
export async function startRedis(...settings: string[]): Promise<TestRedis> {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", scratchFolder(), ...settings];
  let server: ChildProcess;
  const start = (): Promise<void> =>
    new Promise((resolve, reject) => {
      let log = "";
      server = spawn("redis-server", args).on("exit", () => reject(new Error(`Redis ended:\n${log}`)));
      server.stdout?.on("data", (text) => {
        log += text;
        if (log.includes("Ready to accept connections")) resolve();
      });
    });
  const kill = async (): Promise<void> => {
    if (server.kill("SIGKILL")) await once(server, "exit");
  };
  onTestFinished(kill);
  await start();
  return { url: `redis://127.0.0.1:${port}`, kill, start };
}
