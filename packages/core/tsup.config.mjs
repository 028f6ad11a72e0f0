import { bundle } from "@agon/config/tsup";

export default bundle({ index: "src/index.ts", testing: "src/testing/index.ts" });
