import { bundle, gameBundle } from "@agon/config/tsup";

export default bundle({ ...gameBundle.entry, "engine-server": "src/host/engine-server.ts" });
