import { bundle } from "@agon/config/tsup";

export default bundle({ main: "src/main.ts", "training-meter": "src/training-meter.ts" });
