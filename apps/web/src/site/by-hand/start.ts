import { linkTo } from "../../route.ts";
import { call } from "../client.ts";

/** As a form or an address has it. */
export type Choice = Readonly<Record<"slug" | "team" | "number" | "seat", string>>;

/** Has the server begin a match, and goes to its page. The address keeps the choice, for another match like it. */
export async function startByHand({ slug, team, number, seat }: Choice): Promise<void> {
  const { match } = await call("playByHand", { slug, team, number, body: { seat: Number(seat) } });
  location.hash = linkTo("live", { match, slug, team, number, seat });
}
