import { bundle } from "@agon/config/tsup";

export default bundle({
  index: "src/index.ts",
  api: "src/api/index.ts",
  locales: "src/locales/index.ts",
  "task-thread": "src/tasks/thread.ts",
});
