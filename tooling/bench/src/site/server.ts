import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { SiteClient } from "@agon/site/api";
import { AGON } from "../measure.ts";

const ADMIN_PASSWORD = "the benchmark's password";

/** A real `agon serve`, with its sandbox. */
export class Server {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  static async start(folder: string): Promise<Server> {
    const child = spawn(process.execPath, [AGON, "serve", folder, "--port", "0"], {
      env: { ...process.env, AGON_LANG: "en", AGON_ADMIN_PASSWORD: ADMIN_PASSWORD },
      stdio: ["ignore", "pipe", "inherit"],
    });
    process.on("exit", () => child.kill());
    for await (const line of createInterface(child.stdout)) {
      const url = /site is at (\S+)/.exec(line)?.[1];
      if (url) return new Server(child, url);
    }
    throw new Error("agon serve has ended");
  }

  /** Gives a token. */
  async signIn(username: string, password: string): Promise<string> {
    return (await new SiteClient(this.url).call("signIn", { body: { username, password } })).token;
  }

  async admin(): Promise<SiteClient> {
    return new SiteClient(this.url, await this.signIn("admin", ADMIN_PASSWORD));
  }

  /** Of its process with all its threads. The bots have processes of their own. */
  peakMegabytes(): number {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, "utf8"))?.[1]) / 1024;
  }

  async stop(): Promise<void> {
    this.child.kill();
    await once(this.child, "exit");
  }
}
