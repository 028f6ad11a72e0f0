export { gameBundle as default } from "@agon/config/tsup";
