import { Camera, paintBoard } from "@agon/core/view";
import { recordingCanvas } from "@agon/testing";
import { describe, expect, test, vi } from "vitest";
import { GAMES, recordedMatch } from "../../test/matches.ts";
import { loadGame } from "../games.ts";
import { recordingOf } from "../recording/recording.ts";
import { scenesOf } from "../recording/scenes.ts";

// The page's language comes from the browser.
vi.hoisted(() => vi.stubGlobal("navigator", { languages: ["en"] }));

function painted(view, scene, more) {
  const canvas = recordingCanvas();
  paintBoard(canvas.context, new Camera(), { view, scene, width: 1920, height: 1080, ratio: 1, time: 0, ...more });
  return canvas;
}
const same = (a, b) => JSON.stringify(a.calls) === JSON.stringify(b.calls);

describe.for(GAMES)("%s", (id) => {
  async function open() {
    const [loadedGame, { replay }] = await Promise.all([loadGame(id), recordedMatch(id)]);
    const { view } = loadedGame;
    const recording = recordingOf(loadedGame, replay);
    const hasBanner = (_, at) =>
      view
        .marks(recording.briefing(0), recording.observe(at, 0), recording.observe(at + 1, 0))
        .some(({ banner }) => banner);
    const eventful = replay.steps.findIndex(hasBanner);
    expect(eventful).toBeGreaterThan(0);
    return { loadedGame, view, replay, recording, eventful };
  }

  test("a frame looks the same after a seek, in playback, and while the rest is yet to be played", async () => {
    const { loadedGame, view, replay, recording, eventful } = await open();
    const playing = scenesOf(recording, 0);
    for (let frame = 0; frame < eventful; frame++) playing(frame);
    for (const frame of [eventful, eventful + 1, eventful + 3]) {
      const sought = painted(view, scenesOf(recording, 0)(frame));
      const sofar = recordingOf(loadedGame, { ...replay, steps: replay.steps.slice(0, frame), footer: null });
      expect(same(sought, painted(view, playing(frame))), `playing, ${frame}`).toBe(true);
      expect(same(sought, painted(view, scenesOf(sofar, 0)(frame))), `live, ${frame}`).toBe(true);
    }
  });

  test("the board names the seats, and cuts a long name", async () => {
    const { view, recording } = await open();
    const scene = { ...scenesOf(recording, 0)(0), names: ["李雷", "long".repeat(50)] };
    const texts = painted(view, scene).texts();
    expect(texts).toEqual(expect.arrayContaining(["0", "1", "李雷", expect.stringMatching(/^long.{0,30}…$/)]));
  });

  test("under reduced motion, a big moment is drawn with less", async () => {
    const { view, recording, eventful } = await open();
    const scenes = scenesOf(recording, 0);
    const count = (reducedMotion) =>
      [0.8, 1.8, 2.8].reduce(
        (sum, later) => sum + painted(view, scenes(eventful + later), { reducedMotion }).calls.length,
        0,
      );
    expect(count(true)).toBeLessThan(count(false));
  });

  test("a scene needs none of its optional parts, and the lessons can be drawn", async () => {
    const { view, recording, eventful } = await open();
    const { briefing, from, to } = scenesOf(recording, 0)(eventful + 1);
    const bare = (context) => view.draw(context, { briefing, from, to, fraction: 0.5, pixel: 0.1 });
    expect(view.lessons.length).toBeGreaterThanOrEqual(3);
    for (const draw of [bare, ...view.lessons.map(({ draw }) => draw)]) {
      const { context, calls } = recordingCanvas();
      draw(context);
      expect(calls).toContainEqual(["fill"]);
    }
  });
});
