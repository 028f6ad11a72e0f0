import { bundle } from "@agon/config/tsup";

export default bundle({
  index: "src/index.ts",
  api: "src/api/index.ts",
  locales: "src/locales/index.ts",
  "by-hand-thread": "src/by-hand/thread.ts",
  "final-thread": "src/finals/thread.ts",
  "ladder-thread": "src/ladder/thread.ts",
  "task-thread": "src/tasks/thread.ts",
});
