import type { View } from "@agon/core";
import type { DotoBriefing, DotoObservation } from "../types.ts";
import { text } from "./text.ts";

export const view: View<DotoObservation, DotoBriefing> = { text };
