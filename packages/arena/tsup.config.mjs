import { library } from "@agon/config/tsup";

const programs = {
  engine: "src/bots/engine-main.ts",
  "analysis-thread": "src/analysis/thread.ts",
  "match-thread": "src/matches/local/thread.ts",
  "module-host": "src/module-host/main.ts",
  "module-script": "src/module-host/script.ts",
  "module-hooks": "src/module-host/hooks.ts",
};

export default library(
  { index: "src/index.ts", hosting: "src/hosting.ts", locales: "src/locales/index.ts", portable: "src/portable.ts" },
  { programs },
);
