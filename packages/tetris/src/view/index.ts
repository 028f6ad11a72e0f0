import type { View } from "@agon/core";
import type { TetrisBriefing, TetrisObservation } from "../types.ts";
import { text } from "./text.ts";

export const view: View<TetrisObservation, TetrisBriefing> = { text };
