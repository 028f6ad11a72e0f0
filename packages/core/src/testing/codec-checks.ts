// The optional members of a codec, held against the game's own rules.
import { Random } from "../random/random.ts";
import { ObservationEncoder } from "../training/observation.ts";
import { createTensors, findWrongChoice } from "../training/tensors.ts";
import type { Codec, Training } from "../training/types.ts";

/** Whether this code of the grid may stand where one of a seat's pieces is. */
export type ShowsPiece = (code: number, seat: number, piece: number, state: never) => boolean;

/** A seat that is to act, in some state of a random match. */
interface Position {
  readonly state: unknown;
  readonly seat: number;
  readonly codec: Codec;
  /** For each of an action's numbers, the choices that the mask allows. */
  readonly legal: readonly number[][];
  /** The numbers that the seat is about to play. */
  readonly numbers: readonly number[];
  /** The checksum after the seat's action, while the others give none. */
  effectOf(action: unknown): number;
}

export const SEED = 2022;
/** No codec writes this, so it shows a place that one has left out. */
export const POISON = 255;
const TURNS = 160;
/** Trying every masked choice takes a step for each, so it is done once in this many turns. */
const TURNS_BETWEEN_TRIALS = 7;

export function ensure(holds: boolean, claim: string): void {
  if (!holds) throw new Error(`it is not true that ${claim}`);
}

function legalChoices(encoder: ObservationEncoder, state: unknown): number[][] {
  const flags = new Uint8Array(encoder.maskSize).fill(POISON);
  encoder.writeMask(state, flags, 0);
  ensure(!flags.includes(POISON), "all of a mask is written");
  let start = 0;
  return encoder.layout.choices.map((count) => {
    start += count;
    const own = flags.subarray(start - count, start);
    return [...own.keys()].filter((choice) => own[choice] === 1);
  });
}

function* positions(training: Training, given: unknown, every = 1): Iterable<Position> {
  const { game } = training;
  const state = game.create(training.withSeats?.(given, 2) ?? given, SEED);
  const encoders = game.seats(state).map((_, seat) => new ObservationEncoder(game.id, training.codec(state, seat), {}));
  const random = Random.fromSeed(SEED);
  for (let turn = 0; turn < TURNS && game.outcome(state) === null; turn++) {
    const actions: unknown[] = encoders.map(() => null);
    for (const seat of game.seatsToAct(state)) {
      const { codec } = encoders[seat];
      const legal = legalChoices(encoders[seat], state);
      const hasChoices = legal.every(({ length }) => length > 0);
      ensure(hasChoices, "each number of a seat that is to act has a legal choice");
      const numbers = legal.map((choices) => random.pick(choices));
      const effectOf = (action: unknown): number => {
        const next = game.clone(state);
        game.step(next, new Array<unknown>(encoders.length).fill(null).with(seat, action));
        return game.checksum(next);
      };
      if (turn % every === 0) yield { state, seat, codec, legal, numbers, effectOf };
      actions[seat] = codec.decode(state, numbers, 0);
    }
    game.step(state, actions);
  }
}

export function maskHidesNothing(training: Training, config: unknown): void {
  for (const { state, seat, codec, legal, numbers, effectOf } of positions(training, config, TURNS_BETWEEN_TRIALS)) {
    for (const [part, count] of codec.layout.choices.entries()) {
      const actionWith = (choice: number): unknown => codec.decode(state, numbers.with(part, choice), 0);
      const isIllegal = (choice: number): boolean =>
        training.game.refusals(state, seat, actionWith(choice)).some(({ illegal }) => illegal);
      ensure(!legal[part].some(isIllegal), `the rules take each legal choice of number ${part}`);
      const effects = new Set(legal[part].map((choice) => effectOf(actionWith(choice))));
      for (let choice = 0; choice < count; choice++) {
        const isCovered =
          legal[part].includes(choice) || effects.has(effectOf(actionWith(choice))) || isIllegal(choice);
        ensure(isCovered, `the masked choice ${choice} of number ${part} is illegal, or does what a legal one does`);
      }
    }
  }
}

export function actionsRoundTrip(training: Training, config: unknown): void {
  for (const { state, codec, numbers, effectOf } of positions(training, config)) {
    const effect = effectOf(codec.decode(state, numbers, 0));
    for (const form of ["decode", "decodePacked"] as const) {
      const action = codec[form]?.(state, numbers, 0);
      if (action === undefined) continue;
      ensure(effectOf(action) === effect, "a packed action does what the plain one does");
      const encoded = new Int32Array(1 + numbers.length).fill(-1);
      ensure(codec.encodeAction?.(state, action, encoded, 1) === true, "a decoded action can be encoded");
      ensure(findWrongChoice(codec.layout.choices, encoded.subarray(1), 1) < 0, "its numbers are in range");
      ensure(effectOf(codec.decode(state, encoded, 1)) === effect, "its numbers do what it does");
    }
  }
}

export function centresArePieces(training: Training, config: unknown, showsPiece: ShowsPiece): void {
  for (const { state, seat, codec } of positions(training, config)) {
    const { centres, layout } = codec;
    if (!centres) throw new Error("the codec has no centres");
    const tensors = createTensors(layout);
    codec.encode(state, tensors, 0);
    ensure(centres.outside < layout.grid.codes, "what lies outside the grid is one of its codes");
    for (let piece = 0; piece < centres.count; piece++) {
      const code = tensors.grid[centres.cellOf(state, piece)];
      ensure(showsPiece(code, seat, piece, state as never), `code ${code} is piece ${piece} of seat ${seat}`);
    }
  }
}

export function extrasAreSound(training: Training, config: unknown): void {
  for (const { state, codec } of positions(training, config)) {
    const names = codec.extras?.names ?? [];
    const features = new Float32Array(names.length + 2).fill(POISON);
    codec.extras?.write(state, features, 1);
    const wrong = names.find((_, index) => !(Math.abs(features[1 + index]) <= 1));
    ensure(wrong === undefined, `${wrong} lies from -1 to 1`);
    ensure(features[0] === POISON && features.at(-1) === POISON, "nothing is written beside the extras");
  }
}
