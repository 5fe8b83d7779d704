export { ConfiguredCredentials } from "./run.js";
