import { game } from "@agon/config/tsup";

export default game();
