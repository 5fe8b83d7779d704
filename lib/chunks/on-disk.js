export { listOnDisk } from "./edit-run.js";
