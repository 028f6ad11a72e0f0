import { type BombermanAction, COMMANDS } from "../types.ts";

/** An action as bits, in the order of `COMMANDS`. */
export enum Order {
  Left = 1,
  Right = 2,
  Up = 4,
  Down = 8,
  Place = 16,
  Across = Left | Right,
  UpOrDown = Up | Down,
}

/** Anything but a list counts as no action, and an entry that is not a command is ignored. */
export function ordersIn(action: unknown): number {
  if (!Array.isArray(action)) return 0;
  let orders = 0;
  for (let index = 0; index < action.length; index++) {
    const command: unknown = action[index];
    // Without branches, as the next command cannot be predicted.
    orders |=
      (Number(command === "move_left") * Order.Left) |
      (Number(command === "move_right") * Order.Right) |
      (Number(command === "move_up") * Order.Up) |
      (Number(command === "move_down") * Order.Down) |
      (Number(command === "place_bomb") * Order.Place);
  }
  return orders;
}

export function actionFor(orders: number): BombermanAction {
  return COMMANDS.filter((_, bit) => (orders >> bit) & 1);
}

/** By orders, for a caller that only hands an action to `step`. */
export const SHARED_ACTIONS = Array.from({ length: 1 << COMMANDS.length }, (_, orders) => actionFor(orders));
