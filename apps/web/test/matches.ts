import { builtInLevel } from "@agon/bomberman";
import { defineBot, playMatch, writeReplay } from "@agon/core";

/** For each game, a short match in which something worth a mark happens. */
const CONFIGS = {
  tetris: { rounds: 60 },
  doto: { rules: { time_of_game: 40 } },
  pacman: {},
  // On a long fuse, two careful bots may never hit each other.
  bomberman: { game_duration: 900, level: { ...builtInLevel("basic-2"), rules: { bomb_countdown: 20 } } },
};
export const GAMES = Object.keys(CONFIGS);

export const MARKUP = '<img src=x onerror="console.error(1)"><b>bold</b>';
/** The turn in which seat 0 of a `recordedMatch` draws on the board, and the one in which it answers nonsense. */
export const DRAWN_TURN = 4;
export const REFUSED_TURN = 100;

async function record(id) {
  const game = (await import(`../../../packages/${id}/dist/index.js`))[id];
  const { greedy } = await import(`../../../packages/${id}/dist/bots.js`);
  const talker = defineBot(MARKUP, (start) => {
    const agent = greedy.createAgent(start);
    return {
      act(observation, turn) {
        const reach = id === "bomberman" || id === "doto" ? 200 : 8;
        const line = {
          type: "line",
          points: [
            [1, 1],
            // At 45 degrees, a thin line may cover no pixel wholly.
            [reach, reach / 2],
          ],
          color: "#ff00ff",
        };
        if (turn.number === DRAWN_TURN) turn.debug(`noted ${MARKUP}`, [line]);
        return turn.number === REFUSED_TURN ? "nonsense" : agent.act(observation, turn);
      },
    };
  });
  const { replay, result } = await playMatch(game, [talker, greedy], {
    seed: 2,
    config: CONFIGS[id],
    timeControl: { limit_ms: 1e6 },
  });
  replay.steps[DRAWN_TURN].notes.find(({ seat }) => seat === 0).log = `printed ${MARKUP}`;
  return { game, replay, result, bytes: Buffer.from(writeReplay(replay)) };
}

const recorded = new Map();

/** Played in Node, once for each test file. */
export function recordedMatch(id) {
  if (!recorded.has(id)) recorded.set(id, record(id));
  return recorded.get(id);
}
