import { bundle } from "@agon/config/tsup";

export default {
  ...bundle({ engine: "src/engine/main.ts", wheel: "src/wheel/main.ts" }),
  splitting: false,
  external: ["fflate"],
};
