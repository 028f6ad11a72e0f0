// One picture of a match, for a video or on its own: the board under names and scores, with its banner or its result.
import type { Verdict } from "@agon/core";
import { Camera, fillRoundRect, paintBoard } from "@agon/core/view";
import { formatScore } from "../board/scoreboard.tsx";
import type { Size } from "../games.ts";
import { language } from "../i18n/language.ts";
import { bannerAt, type Highlight } from "../recording/highlights.ts";
import { colorOf, leadersAt, type Recording } from "../recording/recording.ts";
import { scenesOf } from "../recording/scenes.ts";

/** Everything is laid out for this height, and scaled. */
const HEIGHT = 720;
const BAR = 64;
const [GROUND, SURFACE, TEXT] = ["#090d17", "#121827", "#eef1f8"];

const font = (size: number): string => `700 ${size}px system-ui, sans-serif`;

export class MatchPicture {
  readonly canvas: OffscreenCanvas;
  private readonly context: OffscreenCanvasRenderingContext2D;
  private readonly board: OffscreenCanvas;
  private readonly camera = Object.assign(new Camera(), { isFollowing: true });
  private readonly sceneAt: ReturnType<typeof scenesOf>;
  private readonly ratio: number;
  private readonly width: number;

  constructor(
    private readonly recording: Recording,
    private readonly highlights: readonly Highlight[],
    { width, height }: Size,
    private readonly verdict: Verdict | undefined,
  ) {
    this.ratio = height / HEIGHT;
    this.width = width / this.ratio;
    this.canvas = new OffscreenCanvas(width, height);
    this.context = this.canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
    this.board = new OffscreenCanvas(width, Math.round((HEIGHT - BAR) * this.ratio));
    this.sceneAt = scenesOf(recording, 0);
  }

  /** `time` is the video's own, in milliseconds. `speed` keeps a banner up for as long as at normal speed. */
  paint(position: number, time = 0, speed = 1): void {
    const { recording, context, ratio, width } = this;
    const { view, game } = recording.loadedGame;
    const picture = { view, scene: this.sceneAt(position), width, height: HEIGHT - BAR, ratio, time };
    paintBoard(this.board.getContext("2d") as OffscreenCanvasRenderingContext2D, this.camera, picture);
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.drawImage(this.board, 0, BAR, width, HEIGHT - BAR);
    context.textBaseline = "middle";
    this.paintScores(Math.floor(position));

    const result = position === recording.length ? recording.result() : undefined;
    const highlight = bannerAt(this.highlights, position, game.frameRate * speed);
    if (result && this.verdict?.status === "mismatch") {
      this.paintBanner(language.t("ui.watch.doesNotVerify"), (HEIGHT + BAR) / 2, 40, TEXT);
    } else if (result) {
      const { winners, headline } = language.describe(result, view);
      this.paintBanner(headline, (HEIGHT + BAR) / 2, 40, winners.length > 0 ? colorOf(recording, winners[0]) : TEXT);
    } else if (highlight) {
      const { banner, seat, major } = highlight;
      const words = `${language.say(banner)}  ${recording.names[seat]}`;
      this.paintBanner(words, BAR + 48, major ? 44 : 30, colorOf(recording, seat));
    }
  }

  /** Shortens text that has no room. Gives its width. */
  private write(text: string, x: number, y: number, size: number, color: string, room: number): number {
    const { context } = this;
    context.font = font(size);
    context.fillStyle = color;
    let shown = text;
    for (const letters = [...text]; letters.length > 1 && context.measureText(shown).width > room; ) {
      letters.pop();
      shown = `${letters.join("")}…`;
    }
    context.fillText(shown, x, y);
    return context.measureText(shown).width;
  }

  private paintScores(frame: number): void {
    const { recording, context, width } = this;
    const [scores, leaders] = [recording.scores(frame), leadersAt(recording, frame)];
    const [room, middle] = [width / scores.length, BAR / 2];
    context.fillStyle = SURFACE;
    context.fillRect(0, 0, width, BAR);
    for (const [seat, name] of recording.names.entries()) {
      const [left, color] = [seat * room + 12, colorOf(recording, seat)];
      const score = `${formatScore(scores[seat])}${leaders.includes(seat) ? "▲" : ""}`;
      fillRoundRect(context, left, middle - 19, 38, 38, 8, color);
      context.textAlign = "center";
      this.write(String(seat), left + 19, middle + 1, 26, GROUND, 38);
      context.textAlign = "left";
      const scoreWidth = this.write(score, left + 50, middle + 2, 38, color, room);
      const nameStart = 66 + Math.max(scoreWidth, room / 5);
      this.write(name, left + nameStart, middle + 1, 28, TEXT, room - nameStart - 24);
    }
  }

  private paintBanner(words: string, y: number, size: number, color: string): void {
    const { context, width } = this;
    context.font = font(size);
    const room = Math.min(context.measureText(words).width, width - 4 * size);
    fillRoundRect(context, (width - room - size) / 2, y - 0.75 * size, room + size, 1.5 * size, size / 3, color);
    context.fillStyle = GROUND;
    context.textAlign = "center";
    context.fillText(words, width / 2, y + 2, room);
  }
}
