export { callCommand } from "./run.js";
