export { spawnProgram } from "./connect.js";
