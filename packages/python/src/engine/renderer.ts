// Pictures of a batch's matches, painted by the game's own view as the web app paints a video.
import { createRequire } from "node:module";
import { type Game, InputError } from "@agon/core";
import type { ViewEntry } from "@agon/core/host";
import type { VectorEnv } from "@agon/core/training";
import { Camera, paintBoard } from "@agon/core/view";
import type { SKRSContext2D } from "@napi-rs/canvas";

/** It is native code, so the wheel does not carry it. */
const CANVAS_LIBRARY = "@napi-rs/canvas";
const DEFAULT_SIZE = { width: 600, height: 400 };
/** A match that has played this many frames since its last picture is no longer observed, and so runs at full speed. */
const IDLE_FRAMES = 500;

/** Each pixel is red, green, blue and alpha. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8ClampedArray;
}

/** What a row's next picture needs from the frames before it. */
interface Footage {
  readonly seed: number;
  readonly briefing: unknown;
  readonly camera: Camera;
  readonly past: unknown[];
  /** The frame that `past` leads up to. */
  turn: number;
}

export const playerNames = (count: number): string[] => Array.from({ length: count }, (_, seat) => `player_${seat}`);

const nodeRequire = createRequire(import.meta.url);
const findCanvasLibrary = (): string =>
  nodeRequire.resolve(CANVAS_LIBRARY, { paths: [process.cwd(), import.meta.dirname] });

/** It does not load the library. */
export function canPaint(): boolean {
  try {
    return findCanvasLibrary() !== "";
  } catch {
    return false;
  }
}

function loadCanvasLibrary(): typeof import("@napi-rs/canvas") {
  try {
    return nodeRequire(findCanvasLibrary());
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0];
    throw new InputError(
      `rgb_array needs a canvas library: run \`npm install ${CANVAS_LIBRARY}\` in ${process.cwd()} (${cause})`,
    );
  }
}

export class Renderer {
  private readonly footage = new Map<number, Footage>();
  private readonly seat: number;
  /** Made for the first picture, so that all have its size. */
  private context: SKRSContext2D | undefined;

  constructor(
    private readonly game: Game,
    private readonly entry: ViewEntry,
    private readonly env: VectorEnv,
  ) {
    this.seat = env.learners[0].seat;
  }

  /** As the first of the caller's seats sees the match. */
  paint(match: number): Frame {
    const { game, env } = this;
    const { briefing, camera, past, turn } = this.footageOf(match);
    this.context ??= this.createContext(briefing);
    const { width, height } = this.context.canvas;
    const from = game.observe(env.state(match), this.seat);
    const seconds = turn / game.frameRate;
    const scene = { briefing, from, to: from, fraction: 0, past, names: playerNames(env.seatCount), seconds };
    paintBoard(this.context, camera, { view: this.entry.view, scene, width, height, ratio: 1, time: 1000 * seconds });
    this.watch(match);
    return { width, height, pixels: this.context.getImageData(0, 0, width, height).data };
  }

  private createContext(briefing: unknown): SKRSContext2D {
    const { width, height } = this.entry.canvasSize?.(briefing) ?? DEFAULT_SIZE;
    // Video encoders refuse odd sides.
    const even = (side: number): number => 2 * Math.ceil(side / 2);
    return loadCanvasLibrary().createCanvas(even(width), even(height)).getContext("2d");
  }

  /** It starts anew with each match, and after frames that were not observed. */
  private footageOf(match: number): Footage {
    const [seed, turn] = [this.env.seed(match), this.env.turn(match)];
    const kept = this.footage.get(match);
    if (kept?.seed === seed && kept.turn === turn) return kept;
    const briefing = this.game.briefing(this.env.state(match), this.seat);
    const footage = { seed, briefing, camera: Object.assign(new Camera(), { isFollowing: true }), past: [], turn };
    this.footage.set(match, footage);
    return footage;
  }

  /** A step may be several frames, and a view shows what happened in each, such as an explosion. */
  private watch(match: number): void {
    let frames = 0;
    this.env.beforeEachFrame(match, () => {
      const footage = this.footageOf(match);
      footage.past.push(this.game.observe(this.env.state(match), this.seat));
      if (footage.past.length > (this.entry.view.memory ?? 0)) footage.past.shift();
      footage.turn++;
      if (++frames < IDLE_FRAMES) return;
      this.env.beforeEachFrame(match, undefined);
      this.footage.delete(match);
    });
  }
}
