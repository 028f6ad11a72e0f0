import { gameBundle } from "@agon/config/tsup";

export default { ...gameBundle, entry: { ...gameBundle.entry, "engine-server": "src/host/engine-server.ts" } };
