import { game } from "@agon/config/tsup";

export default game({ "engine-server": "src/host/engine-server.ts" });
