import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import type { PageMessage } from "@agon/core/view";
import type { WebSocket } from "ws";
import { english } from "../locales/english.ts";
import type { Site } from "../site.ts";
import type { FromHandThread, HandMatchRequest, HandThreadData, ToHandThread } from "./thread.ts";
import { TimeLimits } from "./time-limits.ts";

/** Relative to `dist/`, from where this module runs. */
const THREAD = new URL("./by-hand-thread.js", import.meta.url);
/** The thread keeps every step, for a page that is reloaded. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 256 };
/** A proxy closes a connection that is silent for a minute, as that of a paused match would be. */
const PING_MS = 25_000;

function hangUp(socket: WebSocket, reason?: string): void {
  if (reason !== undefined) socket.send(JSON.stringify({ type: "error", message: reason } satisfies PageMessage));
  socket.close();
}

/** Passes messages between a person's page and the thread that runs their match. */
export class HandMatch {
  readonly id = randomUUID();
  /** Settles once its bots have gone. */
  readonly ended: Promise<void>;
  private readonly thread: Worker;
  private readonly limits = new TimeLimits((reason) => void this.stop(reason));
  private readonly pings = setInterval(() => this.socket?.ping(), PING_MS);
  private socket: WebSocket | undefined;
  private page = 0;
  /** A page answers a prompt once, so more could only fill the thread's queue. */
  private mayReply = false;
  private reason: string | undefined;

  constructor(
    { options, folder, notices }: Site,
    /** The id of the person's account. */
    readonly owner: string,
    request: HandMatchRequest,
  ) {
    const { hostUrl, signal: _, ...machine } = options.machine;
    const scratch = folder.temporaryPath();
    const places = { hostUrl: hostUrl(request.settings.game), botFolder: folder.bots, scratch };
    const workerData: HandThreadData = { ...request, ...places, machine };
    this.thread = new Worker(THREAD, { workerData, execArgv: [], resourceLimits: HEAP_LIMITS });
    this.thread.on("message", (message) => this.hear(message));
    this.ended = once(this.thread, "exit")
      .catch((error: unknown) => {
        notices.addError(error);
        this.reason ??= english("match.machineFault");
      })
      .then(() => {
        this.limits.clear();
        clearInterval(this.pings);
        this.letGo(this.reason);
        return rm(scratch, { recursive: true, force: true }).catch(notices.addError);
      });
  }

  /** It takes the place of the page that was there. */
  connect(socket: WebSocket): void {
    this.letGo(english("byHand.otherPage"));
    this.socket = socket;
    this.limits.pageCame();
    this.tell({ page: ++this.page });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      if (socket !== this.socket) return;
      this.socket = undefined;
      this.limits.pageLeft();
    });
    socket.on("message", (data) => {
      if (socket !== this.socket || !this.mayReply) return;
      this.mayReply = false;
      this.limits.moved();
      this.tell({ reply: String(data) });
    });
  }

  stop(reason: string): Promise<void> {
    this.reason ??= reason;
    this.tell("stop");
    return this.ended;
  }

  private tell(message: ToHandThread): void {
    this.thread.postMessage(message);
  }

  private hear(message: FromHandThread): void {
    if ("failure" in message) this.reason ??= message.failure;
    else if (message.page === this.page) {
      this.mayReply = true;
      this.socket?.send(message.text);
    }
  }

  private letGo(reason?: string): void {
    if (this.socket) hangUp(this.socket, reason);
    this.socket = undefined;
  }
}
