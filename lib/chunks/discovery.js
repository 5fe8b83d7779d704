export { discover, dpopDemand, readResourceMetadata } from "./discovery2.js";
