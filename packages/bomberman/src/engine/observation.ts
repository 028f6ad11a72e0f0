import type { BombermanBriefing, BombermanObservation, Level } from "../types.ts";
import { cellAt } from "./dimensions.ts";
import { outcome } from "./outcome.ts";
import { setupFor } from "./setup.ts";
import { Bomb, type BombermanState, blankState, Player, setBomb } from "./state.ts";

function copyOf({ rules, map }: Level): Level {
  const tiles = map.tiles.map((tile) => ({ ...tile }));
  return { rules: { ...rules }, map: { ...map, tiles, spawns: map.spawns.map((spawn) => ({ ...spawn })) } };
}

export function briefing({ setup }: BombermanState, seat: number): BombermanBriefing {
  return { ...setup.settings, level: copyOf(setup.settings.level), seat, teams: [...setup.teams] };
}

/** Slicing this is several times as fast as filling a new array. It grows to the largest map seen. */
const zeros: number[] = [];

function blankMatrix(cellCount: number): number[] {
  while (zeros.length < cellCount) zeros.push(0);
  return zeros.slice(0, cellCount);
}

function tilesMatrix({ tiles }: BombermanState): number[] {
  const matrix = blankMatrix(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) matrix[cell] = tiles[cell];
  return matrix;
}

function listPlayers({ setup, players }: BombermanState): BombermanObservation["players"] {
  return setup.teams.map((team, seat) => {
    const at = seat * Player.Size;
    return {
      team,
      x: players[at + Player.X],
      y: players[at + Player.Y],
      score: players[at + Player.Score],
      bombs: players[at + Player.Stock],
      cooldown: players[at + Player.Cooldown],
    };
  });
}

function listBombs({ bombs, bombCount, frame }: BombermanState): BombermanObservation["live_bombs"] {
  const list: BombermanObservation["live_bombs"] = [];
  for (let at = 0; at < bombCount * Bomb.Size; at += Bomb.Size) {
    const countdown = bombs[at + Bomb.Due] - frame;
    list.push({ owner: bombs[at + Bomb.Owner], x: bombs[at + Bomb.X], y: bombs[at + Bomb.Y], countdown });
  }
  return list;
}

function listExplosions({ explosions, explosionCount }: BombermanState): BombermanObservation["explosions"] {
  const list: BombermanObservation["explosions"] = [];
  for (let at = 0; at < explosionCount * Bomb.Size; at += Bomb.Size) {
    list.push({ owner: explosions[at + Bomb.Owner], x: explosions[at + Bomb.X], y: explosions[at + Bomb.Y] });
  }
  return list;
}

function listHits({ setup, players }: BombermanState): BombermanObservation["hits"] {
  const list: BombermanObservation["hits"] = [];
  for (let victim = 0; victim < setup.seatCount; victim++) {
    const at = victim * Player.Size;
    if (players[at + Player.HitBy] === 0) continue;
    const by = setup.seats.filter((owner) => (players[at + Player.HitBy] >> owner) & 1);
    list.push({ victim, x: players[at + Player.HitX], y: players[at + Player.HitY], by });
  }
  return list;
}

function statusOf(state: BombermanState, seat: number): BombermanObservation["status"] {
  const ranks = outcome(state)?.ranks;
  if (!ranks) return "GAME_ALIVE";
  return ranks[seat] === 1 ? "GAME_PASS" : "GAME_OVER";
}

export function observe(state: BombermanState, seat: number): BombermanObservation {
  const { width, height, teams } = state.setup;
  const players = listPlayers(state);
  const bombs = listBombs(state);
  const own = players[seat];

  const playersMatrix = blankMatrix(width * height);
  for (const { team, x, y } of players) if (team !== own.team) playersMatrix[cellAt(x, y, width)]++;
  const bombsMatrix = blankMatrix(width * height);
  for (const { owner, x, y } of bombs) if (teams[owner] !== own.team) bombsMatrix[cellAt(x, y, width)]++;

  return {
    status: statusOf(state, seat),
    frame: state.frame,
    seat,
    team: own.team,
    score: own.score,
    bombs: own.bombs,
    cooldown: own.cooldown,
    x: own.x,
    y: own.y,
    map_width: width,
    map_height: height,
    tiles_matrix: tilesMatrix(state),
    players_matrix: playersMatrix,
    bombs_matrix: bombsMatrix,
    players,
    live_bombs: bombs,
    explosions: listExplosions(state),
    hits: listHits(state),
  };
}

/** Overwrites a state of the same setup with what an observation shows. */
export function restore(state: BombermanState, observation: BombermanObservation): BombermanState {
  const { players } = state;
  players.fill(0);
  state.bombCount = state.explosionCount = state.quietUntil = 0;
  state.frame = observation.frame;
  state.tiles.set(observation.tiles_matrix);
  for (const [seat, { x, y, score, bombs, cooldown }] of observation.players.entries()) {
    const at = seat * Player.Size;
    players[at + Player.X] = x;
    players[at + Player.Y] = y;
    players[at + Player.Score] = score;
    players[at + Player.Stock] = bombs;
    players[at + Player.Cooldown] = cooldown;
  }
  for (const { victim, x, y, by } of observation.hits) {
    const at = victim * Player.Size;
    players[at + Player.HitX] = x;
    players[at + Player.HitY] = y;
    for (const owner of by) players[at + Player.HitBy] |= 1 << owner;
  }
  for (const { owner, x, y, countdown } of observation.live_bombs) {
    setBomb(state.bombs, state.bombCount++, owner, x, y, observation.frame + countdown);
  }
  for (const { owner, x, y } of observation.explosions)
    setBomb(state.explosions, state.explosionCount++, owner, x, y, 0);
  return state;
}

/** Bomberman hides nothing, so the model is the true state. */
export function stateFrom(told: BombermanBriefing, observation: BombermanObservation): BombermanState {
  return restore(blankState(setupFor(told)), observation);
}
