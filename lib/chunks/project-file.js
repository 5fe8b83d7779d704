export { readProjectFile } from "./edit-run.js";
