import type { Command } from "commander";
import { integerFrom } from "./numbers.ts";

export interface ServerOptions {
  port?: number;
  open: boolean;
}

export function addServerOptions(command: Command): void {
  command
    .option("--port <n>", "serve the page on this port (default: any free one)", integerFrom(0, 65_535))
    .option("--no-open", "print the page's address, and open no browser");
}
