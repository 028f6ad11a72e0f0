import { gameBundle } from "@agon/config/tsup";

// Without this, the bundle turns each constant into a variable that the engine's loops must load and check.
export default { ...gameBundle, minifySyntax: true };
