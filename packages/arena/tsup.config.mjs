import { bundle } from "@agon/config/tsup";

export default bundle({
  index: "src/index.ts",
  "match-thread": "src/venue/thread.ts",
  "module-host": "src/module-host/main.ts",
  "module-hooks": "src/module-host/hooks.ts",
});
