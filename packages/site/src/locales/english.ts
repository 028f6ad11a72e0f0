import { defineMessages } from "@agon/core/input";
import en from "./en.json" with { type: "json" };

export const english = defineMessages(en);
