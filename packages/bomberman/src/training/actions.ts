import { move } from "../engine/movement.ts";
import { actionFor, Order, ordersIn } from "../engine/orders.ts";
import { type BombermanState, Player } from "../engine/state.ts";

/** The orders of the first nine actions. */
export const MOVES = [0, Order.Up, Order.Down].flatMap((upOrDown) =>
  [0, Order.Left, Order.Right].map((across) => across | upOrDown),
);

/** By number: `across + 3 * upOrDown + 9 * bomb`. */
export const ACTIONS = [0, Order.Place].flatMap((bomb) => MOVES.map((orders) => actionFor(orders | bomb)));

/** As in `step`, left wins over right, and up over down. */
export function numberOf(action: unknown): number {
  const orders = ordersIn(action);
  const across = orders & Order.Left || orders & Order.Right;
  const upOrDown = orders & Order.Up || orders & Order.Down;
  return MOVES.indexOf(across | upOrDown) + (orders & Order.Place ? MOVES.length : 0);
}

const walker = new Int32Array(Player.Size);

/**
 * An action is 0 if its bomb cannot be placed, or if its move leads nowhere. A diagonal that slides along a wall stays
 * legal, as holding one is how a player finds a gap.
 */
export function writeMask(
  { setup, tiles, players }: BombermanState,
  seat: number,
  flags: Uint8Array,
  at: number,
): void {
  const own = seat * Player.Size;
  const x = players[own + Player.X];
  const y = players[own + Player.Y];
  // The cooldown falls by 1 before a bomb is placed.
  const canPlace = players[own + Player.Stock] > 0 && players[own + Player.Cooldown] <= 1;
  for (let number = 0; number < MOVES.length; number++) {
    walker[Player.X] = x;
    walker[Player.Y] = y;
    move(setup, tiles, walker, 0, MOVES[number]);
    const isLegal = number === 0 || walker[Player.X] !== x || walker[Player.Y] !== y;
    flags[at + number] = Number(isLegal);
    flags[at + MOVES.length + number] = Number(isLegal && canPlace);
  }
}
