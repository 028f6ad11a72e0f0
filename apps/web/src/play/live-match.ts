import type { Replay, ReplayStep, Vector } from "@agon/core";
import { messageOf } from "@agon/core/input";
import type { Controls, PageMessage, UnscaledScene } from "@agon/core/view";
import { loadGame } from "../games.ts";
import { english } from "../locales/english.ts";
import { type Recording, recordingOf } from "../recording/recording.ts";
import { scenesOf } from "../recording/scenes.ts";
import { Store } from "../store.ts";
import type { Connect, MatchConnection } from "./connection.ts";

/** What a person has set, apart from the match itself. */
export interface MatchSettings {
  readonly speed: number;
  /** Each person's `Controls.selected`. */
  readonly selected: readonly (number | null)[];
}

/** Steps that fell due while a slow frame was drawn are made up for, if they are no older than this. */
const CATCH_UP_MS = 60;

/** The page's side of a running match: it grows a replay from what it is told, paces the steps, and gathers people's moves. */
export class LiveMatch extends Store {
  recording: Recording | undefined;
  /** By seat, in the order of the people at the keyboard. */
  readonly controls = new Map<number, Controls>();
  error: string | undefined;
  speed = 1;
  /** The person who is to move, in a game where the seats take turns. */
  mover: number | undefined;

  private readonly connection: MatchConnection;
  private replay: { header: Replay["header"]; steps: ReplayStep[]; footer: Replay["footer"] } | undefined;
  private scenes: ((position: number) => UnscaledScene) | undefined;
  private prompt: (PageMessage & { type: "prompt" }) | undefined;
  /** The moves of this turn so far, by seat; undefined for a person who has yet to make one. */
  private moves: unknown[] = [];
  private readonly held = new Set<string>();
  private readonly tapped = new Set<string>();
  private steppedAt = -Infinity;
  private nextReplyAt = 0;
  /** Several steps may come in one frame of the screen, and the page is told of them once. */
  private hasNews = false;
  private selected: MatchSettings["selected"] = [];

  constructor(
    open: Connect,
    public isPaused: boolean,
  ) {
    super();
    // The first message loads the game, and the rest must wait for that.
    let queue = Promise.resolve();
    this.connection = open((message) => {
      queue = queue
        .then(() => this.receive(message))
        .catch((error) => this.receive({ type: "error", message: messageOf(error) }));
    });
  }

  get isOver(): boolean {
    return Boolean(this.replay?.footer);
  }

  get awaitsReply(): boolean {
    return this.prompt !== undefined;
  }

  get settings(): MatchSettings {
    const selected = [...this.controls.values()].map((controls) => controls.selected ?? null);
    return { speed: this.speed, selected: this.recording ? selected : this.selected };
  }

  restore({ speed, selected }: MatchSettings): void {
    this.selected = selected;
    this.applySelection();
    this.set({ speed });
  }

  close(): void {
    this.connection.close();
  }

  set(settings: Partial<Pick<LiveMatch, "isPaused" | "speed">>): void {
    Object.assign(this, settings);
    this.changed();
  }

  /** Whether the key makes a move that cannot be taken back. */
  confirms(code: string): boolean {
    return [...this.controls.values()].some(({ confirmKeys }) => confirmKeys?.includes(code));
  }

  /** A key of the game's also ends a pause. Returns whether the key is one of those. */
  keyDown(code: string, isRepeat = false): boolean {
    const all = [...this.controls.values()];
    // With no person in a seat, a bot may be reading any key.
    const isForGame = all.length > 0 ? all.some(({ keys }) => keys.includes(code)) : /^(Key|Arrow|Space)/.test(code);
    const wasPaused = this.isPaused;
    if (wasPaused && isForGame && !isRepeat) this.set({ isPaused: false });
    if (this.isPaused || (this.confirms(code) && (wasPaused || isRepeat))) return isForGame;
    this.held.add(code);
    this.tapped.add(code);
    for (const controls of all) controls.press?.(code);
    return isForGame;
  }

  /** Without a code, all keys: the page hears of no release once it has lost the focus. */
  keyUp(code?: string): void {
    if (code === undefined) this.held.clear();
    else this.held.delete(code);
  }

  point(at: Vector, button?: "primary" | "secondary"): void {
    if (!this.isPaused) for (const controls of this.controls.values()) controls.point?.(at, button);
  }

  /** Lets the next step go ahead if it is due, and gives what to draw. The board calls it for each frame of the screen. */
  advanceTo(time: number): UnscaledScene {
    const { recording, scenes } = this;
    if (!recording || !scenes) throw new Error(english("match.notYet"));
    this.replyIfDue(time);
    if (this.hasNews) this.changed();
    this.hasNews = false;
    const shown = Math.min(1, Math.max(0, time - this.steppedAt) / this.period);
    return scenes(Math.max(0, recording.length - 1 + shown));
  }

  private get period(): number {
    return 1000 / ((this.recording?.loadedGame.game.frameRate ?? 1) * this.speed);
  }

  private replyIfDue(time: number): void {
    if (this.isPaused || time < this.nextReplyAt || !this.reply()) return;
    const { period } = this;
    this.nextReplyAt = Math.max(this.nextReplyAt, time - Math.max(period / 2, CATCH_UP_MS)) + period;
  }

  private applySelection(): void {
    for (const [person, controls] of [...this.controls.values()].entries()) {
      const selected = this.selected[person];
      if (typeof selected === "number") controls.selected = selected;
    }
  }

  private reply(): boolean {
    const { prompt, moves } = this;
    if (!prompt) return false;
    const keys = new Set([...this.held, ...this.tapped]);
    for (const [seat, controls] of this.controls)
      if (moves[seat] === undefined) moves[seat] = controls.take(keys, prompt.suggestions[seat]);
    if (moves.includes(undefined)) return false;
    this.connection.send({ turn: prompt.turn, actions: moves, keys: [...keys] });
    this.prompt = undefined;
    this.tapped.clear();
    return true;
  }

  private async receive(message: PageMessage): Promise<void> {
    if (message.type === "start") await this.start(message);
    else if (message.type === "prompt") this.ask(message);
    else if (message.type === "step") {
      this.replay?.steps.push(message.step);
      this.steppedAt = performance.now();
      this.mover = undefined;
    } else if (message.type === "end" && this.replay) this.replay.footer = message.footer;
    else if (message.type === "error" && !this.isOver) this.error ??= message.message;
    if (message.type === "prompt" || message.type === "step") this.hasNews = true;
    else this.changed();
  }

  private async start({ header, people }: PageMessage & { type: "start" }): Promise<void> {
    const loadedGame = await loadGame(header.game);
    this.replay = { header, steps: [], footer: null };
    const recording = recordingOf(loadedGame, this.replay);
    for (const [person, seat] of people.entries())
      this.controls.set(seat, loadedGame.view.controls(recording.briefing(seat), person, people.length));
    this.applySelection();
    this.scenes = scenesOf(recording, people[0] ?? 0);
    this.recording = recording;
  }

  private ask(prompt: PageMessage & { type: "prompt" }): void {
    const acting = this.recording?.seatsToAct?.(prompt.turn) ?? [];
    this.moves = prompt.suggestions.map((_, seat) =>
      acting.includes(seat) && this.controls.has(seat) ? undefined : null,
    );
    for (const seat of acting) this.controls.get(seat)?.see(this.recording?.observe(prompt.turn, seat));
    const takesTurns = acting.length === 1 && prompt.suggestions.length > 1;
    this.mover = takesTurns && this.controls.has(acting[0]) ? acting[0] : undefined;
    this.prompt = prompt;
    // At a high speed, the next step is due before the screen's next frame.
    this.replyIfDue(performance.now());
  }
}
