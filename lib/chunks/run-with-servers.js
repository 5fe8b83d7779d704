export { runWithServers } from "./run.js";
