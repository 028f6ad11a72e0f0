import type { View } from "@agon/core";
import type { PacmanBriefing, PacmanObservation } from "../types.ts";
import { text } from "./text.ts";

export const view: View<PacmanObservation, PacmanBriefing> = { text };
