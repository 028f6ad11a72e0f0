// What a game's `./training` entry promises the vector environment.
import type { Game } from "../contracts/game.ts";

/** The shapes of one seat's observation and action. They stay the same through all matches of a config. */
export interface TensorLayout {
  readonly grid: { readonly rows: number; readonly columns: number; readonly codes: number };
  /** The name of each feature. Every feature lies from -1 to 1. */
  readonly features: readonly string[];
  /** An action is this many numbers, each from 0 to below its entry here. */
  readonly choices: readonly number[];
  /** Whether the observation has a mask: a flag for each choice of each number, which says if it is legal. */
  readonly hasMask: boolean;
}

/** One seat's observations of any number of matches: a row for each, one after another. */
export interface Tensors {
  /** One code a cell, by rows. */
  readonly grid: Uint8Array;
  readonly features: Float32Array;
  /** Empty unless the layout has a mask. */
  readonly mask: Uint8Array;
}

/** Where the seat's own pieces are on the grid. Each is the centre of one window. */
export interface Centres<State = unknown> {
  readonly count: number;
  /** The code that a window shows beyond the edge of the grid. */
  readonly outside: number;
  /** As `row * columns + column`. */
  cellOf(state: State, piece: number): number;
}

/** Features of the position that each action leads to, where an action is one number. */
export interface Placements<State = unknown> {
  readonly names: readonly string[];
  /** Overwrites a row of features for each choice, from `at` on. The row of an illegal one is all zeros. */
  write(state: State, into: Uint8Array, at: number): void;
}

/** Further features, which cost more than the plain ones and spare a network much learning. */
export interface Extras<State = unknown> {
  readonly names: readonly string[];
  /** Overwrites one feature for each name, from `at` on. Each lies from -1 to 1. */
  write(state: State, features: Float32Array, at: number): void;
}

/** Translates between a state and one seat's numbers. Neither `encode` nor `decode` allocates. */
export interface Codec<State = unknown, Action = unknown> {
  readonly layout: TensorLayout;
  /** Overwrites one row. It uses only what the seat's briefing and observation tell, so a bot can do the same. */
  encode(state: State, into: Tensors, row: number): void;
  /** The action that the numbers from `at` on stand for. They must be in range, and the next call may overwrite it. */
  decode(state: State, numbers: ArrayLike<number>, at: number): Action;
  /** The same action in the game's packed form, which `step` reads faster. It needs the training's `unpackAction`. */
  decodePacked?(state: State, numbers: ArrayLike<number>, at: number): Float64Array;
  /**
   * Writes the numbers that come nearest to a bot's action, read as `step` would read it. It returns false if no
   * numbers stand for it. Imitation needs this.
   */
  encodeAction?(state: State, action: unknown, numbers: Int32Array, at: number): boolean;
  /**
   * Overwrites a flag for each choice of each number, from `at` on: 0 if the rules would refuse that choice, or pass
   * over it. Without this, the flags are those that `encode` writes, or else all 1.
   */
  writeMask?(state: State, flags: Uint8Array, at: number): void;
  readonly centres?: Centres<State>;
  readonly placements?: Placements<State>;
  readonly extras?: Extras<State>;
}

/** A quicker `create`, for many matches of one config. */
export interface Restarter<State = unknown> {
  /** It may use the memory of `spent`, an earlier match of its making. */
  create(seed: number, spent?: State): State;
}

export interface Training<
  Config = unknown,
  State = unknown,
  Action = unknown,
  Observation = unknown,
  Briefing = unknown,
> {
  readonly game: Game<Config, State, Action, Observation, Briefing>;
  /** Whether seats act one after another. Such a game has no frames to skip. */
  readonly takesTurns: boolean;
  /** Every `reason` that an outcome can give. */
  readonly reasons: readonly string[];
  /** For this seat, in any match with the same config as this one. */
  codec(state: State, seat: number): Codec<State, Action>;
  /** A packed action as `decode` spells it, which is how an episode's replay stores it. */
  unpackAction?(packed: ArrayLike<number>): Action;
  /** Whether a codec also serves matches whose boards are smaller than its own, which it pads. */
  readonly padsGrid?: boolean;
  /** Fills in the number of seats, where the config leaves it open. */
  withSeats?(config: Config, count: number): Config;
  restarter?(config: Config): Restarter<State>;
}
