import type { View } from "@agon/core";
import type { BombermanBriefing, BombermanObservation } from "../types.ts";
import { text } from "./text.ts";

export const view: View<BombermanObservation, BombermanBriefing> = { text };
