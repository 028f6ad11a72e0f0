import { type BombermanAction, COMMANDS } from "../types.ts";

/** An action as bits, in the order of `COMMANDS`. */
export enum Order {
  Left = 1,
  Right = 2,
  Up = 4,
  Down = 8,
  Place = 16,
}

/** Anything but a list is no action, and an entry that is no command is passed over. */
export function ordersIn(action: unknown): number {
  if (!Array.isArray(action)) return 0;
  let orders = 0;
  for (let index = 0; index < action.length; index++) {
    const command: unknown = action[index];
    if (command === "move_left") orders |= Order.Left;
    else if (command === "move_right") orders |= Order.Right;
    else if (command === "move_up") orders |= Order.Up;
    else if (command === "move_down") orders |= Order.Down;
    else if (command === "place_bomb") orders |= Order.Place;
  }
  return orders;
}

export function actionFor(orders: number): BombermanAction {
  return COMMANDS.filter((_, bit) => (orders >> bit) & 1);
}
