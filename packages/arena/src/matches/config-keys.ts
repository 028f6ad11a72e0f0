import type { Game } from "@agon/core";
import { z } from "zod";

export interface ConfigKey {
  key: string;
  description: string;
  default?: unknown;
}

/** An object with a description of its own is one key. One without is a group, such as `rules.`. */
function configKeys(schema: z.core.JSONSchema.JSONSchema, prefix = ""): ConfigKey[] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, property]) => {
    if (typeof property === "boolean") return [];
    if (property.properties && !property.description) return configKeys(property, `${prefix}${name}.`);
    return [{ key: prefix + name, description: property.description ?? "", default: property.default }];
  });
}

/** What a game's config can have, for showing to people. */
export function configKeysOf(game: Game): ConfigKey[] {
  return configKeys(z.toJSONSchema(game.schemas.config, { io: "input", unrepresentable: "any" }));
}
